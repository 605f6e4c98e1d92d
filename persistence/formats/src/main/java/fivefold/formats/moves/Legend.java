package fivefold.formats.moves;

import fivefold.formats.games.Sides;
import fivefold.formats.games.TextLine;
import fivefold.game.Side;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A line that says which sign of a diagram stands for which colour, such as {@code X=Black O=White}. */
final class Legend {
    private static final String SIGN = "([xo×●○■□◆◇#@*0])";
    private static final String IS = "\\s*+(?:[=:为是-]|is )?+\\s*+";
    private static final String BETWEEN = "[\\s,;、.]*+";
    private static final Pattern SIGN_FIRST = twice(SIGN + IS + "(" + Sides.NAME + ")");
    private static final Pattern NAME_FIRST = twice("(" + Sides.NAME + ")" + IS + "\\(?" + SIGN + "\\)?");

    private Legend() {}

    /** Empty for any other line. */
    static Map<String, Side> in(TextLine line) {
        for (Pattern form : List.of(SIGN_FIRST, NAME_FIRST)) {
            Matcher match = form.matcher(line.plain());
            int sign = form.equals(SIGN_FIRST) ? 1 : 2;
            if (match.matches() && !match.group(sign).equals(match.group(sign + 2))) {
                return Map.of(
                        match.group(sign),
                        Sides.in(match.group(3 - sign)),
                        match.group(sign + 2),
                        Sides.in(match.group(5 - sign)));
            }
        }
        return Map.of();
    }

    /** Fivefold's own key goes on with its brackets and its sign for a forbidden point. */
    private static Pattern twice(String pair) {
        return Pattern.compile("\\(?" + pair + BETWEEN + pair + "\\)?" + BETWEEN + "(?:(?:\\( \\)|\\[ ]|!) .*)?");
    }
}
