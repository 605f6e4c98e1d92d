package fivefold.game.play;

import fivefold.game.GameException;
import fivefold.game.text.Messages;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The time that each player has.
 *
 * @param time for each move or for the game; zero for no clock
 * @param increment added after each turn
 */
public record TimeControl(Duration time, Duration increment, boolean perMove) {
    public static final TimeControl NONE = new TimeControl(Duration.ZERO, Duration.ZERO, false);

    private static final Messages TEXT = Messages.of(TimeControl.class);
    private static final String SPAN = "(\\d{1,6}|\\d{1,2}\\.\\d{1,2})(ms|s|m|h)";
    private static final Pattern FORM = Pattern.compile(SPAN + "(?:(/move)|\\+" + SPAN + ")?");
    private static final Duration SURELY_LOW = Duration.ofSeconds(10);

    /** Reads {@code none}, {@code 30s/move}, {@code 10m}, {@code 0.5m} or {@code 5m+3s}. Other text is a {@link GameException}. */
    public static TimeControl parse(String text) {
        String plain = text.toLowerCase(Locale.ROOT).replace(" ", "");
        if (plain.isEmpty() || plain.equals("none")) {
            return NONE;
        }
        Matcher parts = FORM.matcher(plain);
        if (!parts.matches() || span(parts, 1).isZero()) {
            throw new GameException(TEXT.get("clock.unreadable"));
        }
        return new TimeControl(
                span(parts, 1), parts.group(4) == null ? Duration.ZERO : span(parts, 4), parts.group(3) != null);
    }

    /** So many units. A long span is cut to whole seconds, so that {@link #text} stays within what can be read. */
    public static Duration span(double amount, ChronoUnit unit) {
        Duration span = Duration.ofMillis(Math.round(amount * unit.getDuration().toMillis()));
        return span.toSeconds() < 1000 ? span : span.truncatedTo(ChronoUnit.SECONDS);
    }

    public boolean isTimed() {
        return !time.isZero();
    }

    /** Ten seconds, or a third of a shorter allowance. */
    public boolean isLow(Duration left) {
        return isTimed() && left.compareTo(SURELY_LOW) < 0 && left.compareTo(time.dividedBy(3)) < 0;
    }

    /** As {@link #parse} reads it. */
    public String text() {
        return !isTimed() ? "" : spelt(time) + (perMove ? "/move" : increment.isZero() ? "" : "+" + spelt(increment));
    }

    private static Duration span(Matcher parts, int group) {
        ChronoUnit unit = switch (parts.group(group + 1)) {
            case "ms" -> ChronoUnit.MILLIS;
            case "s" -> ChronoUnit.SECONDS;
            case "m" -> ChronoUnit.MINUTES;
            default -> ChronoUnit.HOURS;
        };
        return span(Double.parseDouble(parts.group(group)), unit);
    }

    private static String spelt(Duration span) {
        if (span.toMillisPart() != 0) {
            return span.toMillis() + "ms";
        }
        if (span.toSecondsPart() != 0) {
            return span.toSeconds() + "s";
        }
        return span.toMinutesPart() != 0 ? span.toMinutes() + "m" : span.toHours() + "h";
    }
}
