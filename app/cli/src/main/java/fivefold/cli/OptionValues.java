package fivefold.cli;

import fivefold.coach.expansion.ExpansionPlan;
import fivefold.engine.Request;
import fivefold.engine.match.Sprt;
import fivefold.game.GameException;
import fivefold.game.Position;
import fivefold.game.opening.Opening;
import fivefold.game.play.OpeningRule;
import fivefold.game.play.TimeControl;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.lan.Address;
import fivefold.records.text.Encodings;
import fivefold.reports.picture.PictureFormat;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of options. A refusal says what would have been accepted. */
final class OptionValues {
    private static final Messages TEXT = Messages.of(OptionValues.class);
    private static final Pattern TIME = Pattern.compile("(\\d{1,9}(?:\\.\\d{1,9})?)(ms|s|m|h)");
    private static final Map<String, Long> UNIT_MILLIS = Map.of("ms", 1L, "s", 1_000L, "m", 60_000L, "h", 3_600_000L);
    private static final Duration LONGEST_TIME = Duration.ofHours(1_000);
    private static final int MOST_THREADS = 256;

    private static final int MOST_MEGABYTES = 1 << 20;

    private OptionValues() {}

    static <E extends Enum<E>> E oneOf(Class<E> type, String text) {
        E constant = Ids.find(type, text);
        if (constant == null) {
            throw new TypeConversionException(TEXT.get("value.notOneOf", text, Ids.choices(type)));
        }
        return constant;
    }

    static OpeningRule openingRule(String text) {
        OpeningRule rule = OpeningRule.find(text);
        if (rule == null) {
            throw new TypeConversionException(TEXT.get("value.notOneOf", text, Ids.choices(OpeningRule.class)));
        }
        return rule;
    }

    static Opening opening(String text) {
        Opening opening = Opening.named(text);
        return opening != null ? opening : oneOf(Opening.class, text);
    }

    static TimeControl clock(String text) {
        try {
            return TimeControl.parse(text);
        } catch (GameException unreadable) {
            throw new TypeConversionException(String.valueOf(unreadable.getMessage()));
        }
    }

    static Charset encoding(String text) {
        Charset encoding = Encodings.find(text);
        if (encoding == null || !encoding.canEncode()) {
            String usual = Encodings.ALL.stream().map(Encodings::nameOf).collect(Collectors.joining(", "));
            throw new TypeConversionException(TEXT.get("value.notEncoding", text, usual));
        }
        return encoding;
    }

    static Duration time(String text) {
        Matcher parts = TIME.matcher(text);
        if (parts.matches()) {
            BigDecimal unit = BigDecimal.valueOf(UNIT_MILLIS.getOrDefault(parts.group(2), 0L));
            Duration time = Duration.ofMillis(
                    new BigDecimal(parts.group(1)).multiply(unit).longValue());
            if (!time.isZero() && time.compareTo(LONGEST_TIME) <= 0) {
                return time;
            }
        }
        throw new TypeConversionException(TEXT.get("value.notTime", text, LONGEST_TIME.toHours()));
    }

    private static long whole(String text, long least, long most) {
        if (text.matches("\\d{1,18}")) {
            long value = Long.parseLong(text);
            if (value >= least && value <= most) {
                return value;
            }
        }
        boolean unbounded = most >= Integer.MAX_VALUE && !text.matches("\\d{10,}");
        throw new TypeConversionException(
                unbounded
                        ? TEXT.get("value.notAtLeast", text, least)
                        : TEXT.get("value.notBetween", text, least, most));
    }

    static final class Ply implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return (int) whole(text, 0, Integer.MAX_VALUE);
        }
    }

    static final class Positive implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return (int) whole(text, 1, Integer.MAX_VALUE);
        }
    }

    static final class Breadth implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return (int) whole(text, 1, ExpansionPlan.MOST_WIDTH);
        }
    }

    static final class LineLength implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return (int) whole(text, 1, ExpansionPlan.MOST_PLIES);
        }
    }

    static final class Nodes implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            return whole(text, 1, 1_000_000_000_000_000L);
        }
    }

    static final class Size implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return (int) whole(text, Position.MIN_SIZE, Position.MAX_SIZE);
        }
    }

    static final class Width implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return (int) whole(text, PictureFormat.LEAST_WIDTH, PictureFormat.MOST_WIDTH);
        }
    }

    static final class Port implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return (int) whole(text, 0, Address.HIGHEST_PORT);
        }
    }

    static final class Threads implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return (int) whole(text, 1, MOST_THREADS);
        }
    }

    static final class Megabytes implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return (int) whole(text, 1, MOST_MEGABYTES);
        }
    }

    static final class Bounds implements ITypeConverter<Sprt> {
        private static final Pattern PAIR =
                Pattern.compile("([+-]?\\d{1,3}(?:\\.\\d+)?), ?([+-]?\\d{1,3}(?:\\.\\d+)?)");

        @Override
        public Sprt convert(String text) {
            Matcher parts = PAIR.matcher(text);
            if (parts.matches() && Double.parseDouble(parts.group(1)) < Double.parseDouble(parts.group(2))) {
                return new Sprt(Double.parseDouble(parts.group(1)), Double.parseDouble(parts.group(2)));
            }
            throw new TypeConversionException(TEXT.get("value.notBounds", text));
        }
    }

    static final class OneOrTwo implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return (int) whole(text, 1, 2);
        }
    }

    static final class Lines implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return text.equalsIgnoreCase("all") ? Request.ALL_LINES : (int) whole(text, 1, Integer.MAX_VALUE);
        }
    }
}
