package fivefold.database.games;

import fivefold.game.GameException;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.notation.Dates;
import fivefold.game.opening.Opening;
import fivefold.game.text.Folding;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which games to list. An empty text and a null let every game through.
 *
 * @param player words that the two players' names hold between them, whatever their case and accents
 * @param dates a year, a month or a day, or a range of them with either end open: {@code 2019..2021-06}
 */
public record Filter(
        String player,
        String event,
        String dates,
        @Nullable Result result,
        @Nullable Rule rule,
        @Nullable Opening opening) {
    public static final Filter ALL = new Filter("", "", "", null, null, null);

    private static final Pattern RANGE = Pattern.compile("\\.\\.+|[–—~]|\\s+-\\s+|(?<=\\d{4})-(?=\\d{4})");
    private static final Pattern DATE = Pattern.compile("\\d{4}(-\\d\\d){0,2}");
    /** Sorts after every date that begins with what comes before it. */
    private static final String LAST = "~";

    private static final int MOST_WORDS = 50;

    /** An SQL condition, and the values of its question marks. */
    record Condition(String text, List<Object> values) {}

    /** A date that cannot be read is a {@link GameException}. */
    Condition condition() {
        List<String> terms = new ArrayList<>(List.of("1"));
        List<Object> values = new ArrayList<>();
        BiConsumer<String, String> require = (term, value) -> {
            if (!value.isEmpty()) {
                terms.add(term);
                values.add(value);
            }
        };
        wordsOf(player).forEach(word -> require.accept("instr(black_words || ' ' || white_words, ?)", word));
        wordsOf(event).forEach(word -> require.accept("instr(event_words, ?)", word));
        if (!dates.isBlank()) {
            String[] ends = RANGE.split(dates.strip(), 2);
            // A date that is free text begins with no digit.
            require.accept("date >= ?", dateOr(ends[0], "0"));
            require.accept("date < ?", dateOr(ends[ends.length - 1], "9") + LAST);
        }
        require.accept("result = ?", Batch.idOf(result));
        require.accept("rule = ?", Batch.idOf(rule));
        require.accept("opening = ?", Batch.idOf(opening));
        return new Condition(String.join(" AND ", terms), values);
    }

    private static Stream<String> wordsOf(String text) {
        return Folding.wordsOf(text).stream().limit(MOST_WORDS);
    }

    private static String dateOr(String text, String open) {
        String date = Dates.normalize(text.strip());
        if (!date.isEmpty() && !DATE.matcher(date).matches()) {
            throw new GameException(GameDatabase.TEXT.get("notADate", text.strip()));
        }
        return date.isEmpty() ? open : date;
    }
}
