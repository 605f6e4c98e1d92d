package fivefold.training.games;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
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
    /** A side line has at most so many labels. */
    public static final int LONGEST_SIDE_LINE = 2;

    /** The number of stones in the position of a label. */
    public int plyOf(int label) {
        return moves.size() - labels.size() + label;
    }

    /** A side's share of the point. Nobody has any of a game that was not played out. */
    public double scoreOf(Side side) {
        return result == Result.DRAW ? 0.5 : result == Result.wonBy(side) ? 1 : 0;
    }

    public Position emptyBoard() {
        return Position.empty(rule, size);
    }
}
