package fivefold.game.study;

/** What a review makes of a move. */
public enum Grade {
    BEST,
    GOOD,
    /** The only way to stop a five. */
    FORCED,
    INACCURACY,
    MISTAKE,
    BLUNDER,
    /** A proven win was given up. */
    MISSED_WIN;

    public boolean isFault() {
        return compareTo(INACCURACY) >= 0;
    }
}
