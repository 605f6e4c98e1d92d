package fivefold.prover.verify;

import fivefold.game.Move;
import java.util.List;

/**
 * A place where a tree does not show a win.
 *
 * @param moves from the chapter's start, as the tree stores them
 * @param likelihood the chance that the network gives the defender of coming this way
 */
public record Hole(Kind kind, List<Move> moves, double likelihood) {
    /** What is wrong. */
    public enum Kind {
        /** The last move is a defence that the tree lacks, and no win by threats was found after it. */
        UNANSWERED,
        /** The tree ends here, and no win by threats was found. */
        NOT_WON,
        /** The last move is the attacker's, and is forbidden or lets the defender win. */
        LOSING_MOVE
    }
}
