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

    public boolean isMarking() {
        return compareTo(CIRCLE) >= 0;
    }
}
