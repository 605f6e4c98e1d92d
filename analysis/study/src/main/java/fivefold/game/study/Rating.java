package fivefold.game.study;

/**
 * What a table of positions says of a move, for the side that plays it. Unlike an {@link Evaluation} it has no line.
 *
 * @param verdict the result or the instruction, if the table has one
 * @param score in the units of the engine that filled the table
 * @param depth in plies, to which the score was searched
 * @param bound how the score relates to the true value
 */
public record Rating(Verdict verdict, int score, int depth, Bound bound) {
    /** The table's word on a move. */
    public enum Verdict {
        NONE,
        WIN,
        LOSS,
        DRAW,
        /** An engine is to play this move whatever it thinks. */
        FORCED,
        /** An engine is never to play this move. */
        BLOCKED
    }

    /** What kind of bound the score is on the true value. */
    public enum Bound {
        NONE,
        UPPER,
        LOWER,
        EXACT
    }
}
