package fivefold.scene;

import fivefold.game.Side;

/** What is shown of one move's part in a proof. */
public sealed interface ProofMark {
    /** A verification has shown that this side makes five within so many plies, the move included. */
    record Proven(Side winner, int plies) implements ProofMark {}

    /** The tree does not show the win after the move. */
    record Holes() implements ProofMark {}

    /** A running search has given the move up for the side that makes it. */
    record Refuted() implements ProofMark {}

    /**
     * A running search's estimate.
     *
     * @param chosen whether it is the attacker's likeliest move, or the hardest defence
     */
    record Estimated(int percent, boolean chosen) implements ProofMark {}
}
