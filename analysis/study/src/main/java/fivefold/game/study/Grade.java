package fivefold.game.study;

/** What a review makes of a move. */
public enum Grade {
    BEST,
    GOOD,
    /** The only way to stop a five. */
    FORCED,
    /** Made in a position that was lost already, and no fault. */
    LOST,
    INACCURACY,
    MISTAKE,
    BLUNDER,
    /** A proven win was given up. */
    MISSED_WIN;

    /** Whether it is an inaccuracy, a mistake, a blunder or a missed win. */
    public boolean isFault() {
        return compareTo(INACCURACY) >= 0;
    }
}
