package fivefold.session.records;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.study.edit.Snapshot;
import fivefold.study.mentions.Mentions;
import java.util.List;

/**
 * A point or a line that a text names, fitted to the place in the record that the text is about.
 *
 * @param from where the line is played from, or where a click leads if there is no line
 * @param line the moves up to the one pointed at; empty if they cannot be played
 * @param points those that are only singled out
 */
public record QuotedLine(Snapshot from, List<Point> line, List<Point> points) {
    /**
     * Fits the first {@code length} points of a run. A line is played from its move number if it has one. Otherwise it
     * goes on from here, or takes the place of the last move if that is where its first move is stored.
     *
     * @param instead whether the line is known to take the place of the last move
     */
    public static QuotedLine of(Snapshot here, Mentions.Run run, int length, boolean instead) {
        List<Point> named = run.points().subList(0, length);
        Snapshot from = here.at(here.path().prefix(startOf(here, run, instead)));
        List<Move> played =
                here.moves().subList(from.path().depth(), here.path().depth());
        boolean past =
                named.size() <= played.size() && played.subList(0, length).equals(named);
        if (!past && isPlayable(from.position(), named)) {
            return new QuotedLine(from, named, List.of());
        }
        int move = here.moves().indexOf(named.get(length - 1));
        return new QuotedLine(move < 0 ? here : here.at(here.path().prefix(move + 1)), List.of(), named);
    }

    private static int startOf(Snapshot here, Mentions.Run run, boolean instead) {
        int depth = here.path().depth();
        Point first = run.points().get(0);
        int played = here.moves().indexOf(first);
        if (played >= 0) {
            return played;
        }
        if (run.number() > 0 && run.number() <= depth + 1) {
            return run.number() - 1;
        }
        boolean storedInstead = here.node().indexOf(first) < 0
                && here.at(here.path().parent()).node().indexOf(first) >= 0;
        return instead || storedInstead ? Math.max(0, depth - 1) : depth;
    }

    private static boolean isPlayable(Position start, List<Point> line) {
        Position position = start;
        for (Point point : line) {
            if (position.outcome() != null || !position.isFree(point)) {
                return false;
            }
            position = position.play(point);
        }
        return true;
    }
}
