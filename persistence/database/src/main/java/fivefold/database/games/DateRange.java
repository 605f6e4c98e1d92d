package fivefold.database.games;

import fivefold.game.GameException;
import fivefold.game.notation.Dates;
import java.util.regex.Pattern;

/** The dates from {@code first} up to just before {@code end}, as ISO's spelling sorts them. */
record DateRange(String first, String end) {
    private static final Pattern RANGE = Pattern.compile("\\.\\.+|[–—~]|\\s+-\\s+|(?<=\\d{4})-(?=\\d{4})");
    private static final Pattern DATE = Pattern.compile("\\d{4}(-\\d\\d){0,2}");
    /** Sorts after every date that begins with what comes before it. */
    private static final String LAST = "~";

    /** A date that cannot be read is a {@link GameException}. */
    static DateRange parse(String text) {
        String[] ends = RANGE.split(text.strip(), 2);
        // A date that is free text begins with no digit.
        return new DateRange(dateOr(ends[0], "0"), dateOr(ends[ends.length - 1], "9") + LAST);
    }

    boolean holds(String date) {
        return date.compareTo(first) >= 0 && date.compareTo(end) < 0;
    }

    private static String dateOr(String text, String open) {
        String date = Dates.normalize(text.strip());
        if (!date.isEmpty() && !DATE.matcher(date).matches()) {
            throw new GameException(GameDatabase.TEXT.get("notADate", text.strip()));
        }
        return date.isEmpty() ? open : date;
    }
}
