package fivefold.formats.moves;

import fivefold.formats.games.TextLine;
import fivefold.game.Move;
import fivefold.game.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where the counting starts for moves that are pairs of numbers, the column first. Programs differ in this, and the
 * numbers do not show it, so the text must say.
 *
 * @param first the number of the first row and column
 */
record CountingOrigin(int first, boolean fromBottom) {
    private static final Pattern FORM = Pattern.compile("([01])(?:[ ,]++(top|bottom)(?:[ -]left)?)?");

    /** A pair has a comma or brackets, or is all of its line. A move number may come before it. */
    private static final Pattern PAIR = Pattern.compile(
            "\\G[\\s,;>→\\[-]*?(?:\\d{1,3}[.):] *+)?(?:[(\\[] *+(\\d\\d?)[ ,]++(\\d\\d?) *+[)\\]]|(\\d\\d?), ?(\\d\\d?)(?!\\d)|^(\\d\\d?)\\s++(\\d\\d?)$)[\\s,;\\]]*+");

    /** Null for other text. */
    static @Nullable CountingOrigin parse(String value) {
        Matcher form = FORM.matcher(value);
        return form.matches()
                ? new CountingOrigin(Integer.parseInt(form.group(1)), "bottom".equals(form.group(2)))
                : null;
    }

    static boolean isPairs(TextLine line) {
        int end = 0;
        for (Matcher pair = PAIR.matcher(line.plain()); pair.find(); ) {
            end = pair.end();
        }
        return end == line.plain().length();
    }

    /** The moves of a line that {@link #isPairs}. */
    MoveLine movesOf(TextLine line, int size) {
        List<Move> moves = new ArrayList<>();
        String fault = "";
        for (Matcher pair = PAIR.matcher(line.plain()); fault.isEmpty() && pair.find(); ) {
            int group = pair.group(1) != null ? 1 : pair.group(3) != null ? 3 : 5;
            int x = Integer.parseInt(pair.group(group)) - first;
            int y = Integer.parseInt(pair.group(group + 1)) - first;
            if (Math.min(x, y) < 0 || Math.max(x, y) >= size) {
                fault = MoveTextFormat.TEXT.get(
                        "numbers.offBoard", pair.group(group) + "," + pair.group(group + 1), size);
            } else {
                moves.add(Point.of(x, fromBottom ? y : size - 1 - y));
            }
        }
        return new MoveLine(line.number(), line.afterBlank(), "", moves, List.of(), List.of(), "", fault, Set.of());
    }
}
