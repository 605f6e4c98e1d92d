package fivefold.training.games;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line of self-play from the empty board. Each move after the opening has a label, of the position before it.
 *
 * @param result null for a side line, or a game that was not played out
 */
public record PlayedGame(
        Rule rule,
        int size,
        List<Point> moves,
        List<SearchLabel> labels,
        @Nullable Result result) {
    /** The number of stones in the position of a label. */
    public int plyOf(int label) {
        return moves.size() - labels.size() + label;
    }

    public Position emptyBoard() {
        return Position.empty(rule, size);
    }
}
