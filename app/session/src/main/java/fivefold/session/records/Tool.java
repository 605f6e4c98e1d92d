package fivefold.session.records;

/** What a click on the board does. */
public enum Tool {
    PLAY,
    INSERT,
    CHANGE,
    SET_UP,
    SHAPE,
    ONLY,
    EXCEPT,
    CIRCLE,
    SQUARE,
    TRIANGLE,
    CROSS,
    LETTER,
    TEXT,
    ARROW,
    BOARD_TEXT;

    public boolean showsScores() {
        return this == PLAY || this == ONLY || this == EXCEPT;
    }

    /** Whether it acts on the node that it was picked up at. */
    boolean isBoundToNode() {
        return this == ONLY || this == EXCEPT || this == SET_UP || this == INSERT || this == CHANGE;
    }

    public boolean isMarking() {
        return compareTo(CIRCLE) >= 0;
    }
}
