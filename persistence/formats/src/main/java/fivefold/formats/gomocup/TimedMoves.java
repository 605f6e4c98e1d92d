package fivefold.formats.gomocup;

import fivefold.formats.games.GameDraft;
import fivefold.formats.games.TextLine;
import fivefold.formats.games.TextLines;
import fivefold.game.Point;
import fivefold.game.study.Chapter;
import fivefold.records.RecordException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The lines {@code x,y,milliseconds} that Piskvork's and Gomotur's games share. */
final class TimedMoves {
    /** The chapter's extra that keeps the times, by point so that they survive an edit: {@code h8=37 i9=120}. */
    private static final String TIMES = "psq:times";

    private static final Pattern MOVE =
            Pattern.compile("(-?\\d{1,9})\\s*+[,;]\\s*+(-?\\d{1,9})(?:\\s*+[,;]\\s*+(-?\\d{1,18}))?");
    private static final Pattern TIME = Pattern.compile("([a-v]\\d{1,2})=(-?\\d{1,18})");

    private TimedMoves() {}

    static boolean isMove(TextLine line) {
        return MOVE.matcher(line.plain()).matches();
    }

    /**
     * Plays the moves that come next, and returns the last of their lines, if there is one.
     *
     * @param origin the number of the first row and column
     */
    static @Nullable TextLine read(TextLines lines, int origin, GameDraft game) throws IOException, RecordException {
        StringJoiner times = new StringJoiner(" ");
        TextLine last = null;
        boolean timed = false;
        for (TextLine line = lines.peek(); line != null; line = lines.peek()) {
            Matcher move = MOVE.matcher(line.plain());
            // A last line that lacks the time which the others have may lack a digit of its row too.
            if (!move.matches() || (timed && move.group(3) == null && line.unended())) {
                break;
            }
            timed = move.group(3) != null;
            int ply = game.moves().size();
            game.playFromTop(
                    Integer.parseInt(move.group(1)) - origin,
                    Integer.parseInt(move.group(2)) - origin,
                    move.group(1) + "," + move.group(2));
            if (timed && game.moves().size() > ply && !move.group(3).equals("0")) {
                times.add(game.moves().get(ply) + "=" + move.group(3));
            }
            last = lines.next();
        }
        game.keep(TIMES, times.toString());
        return last;
    }

    /** The lines for points counted from 1, with the times that the chapter has kept. */
    static List<String> written(List<Point> points, Chapter chapter) {
        Map<String, String> times = TIME.matcher(chapter.extras().fields().getOrDefault(TIMES, ""))
                .results()
                .collect(Collectors.toMap(time -> time.group(1), time -> time.group(2), (first, later) -> first));
        int size = chapter.start().size();
        return points.stream()
                .map(point -> (point.column() + 1) + "," + (size - point.row()) + ","
                        + times.getOrDefault(point.toString(), "0"))
                .toList();
    }
}
