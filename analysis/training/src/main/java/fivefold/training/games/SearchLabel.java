package fivefold.training.games;

import fivefold.engine.builtin.search.Values;
import fivefold.game.Point;
import java.util.List;

/**
 * What a search made of a position, for the side to move.
 *
 * @param estimate the network's value before any search
 * @param moves best first. A value that is {@link #FAR_BEHIND} the first is only an upper bound
 */
public record SearchLabel(int estimate, int depth, int nodes, List<ScoredMove> moves) {
    public static final int FAR_BEHIND = 500;

    public int value() {
        return moves.get(0).value();
    }

    public Point best() {
        return moves.get(0).move();
    }

    public boolean isProven() {
        return Values.isDecisive(value());
    }
}
