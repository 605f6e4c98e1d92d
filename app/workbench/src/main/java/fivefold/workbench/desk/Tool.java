package fivefold.workbench.desk;

/** What a click on the board does. */
public enum Tool {
    PLAY,
    INSERT,
    CHANGE,
    SET_UP,
    SHAPE,
    CIRCLE,
    SQUARE,
    TRIANGLE,
    CROSS,
    LETTER,
    TEXT,
    ARROW,
    BOARD_TEXT;

    public boolean isMarking() {
        return compareTo(CIRCLE) >= 0;
    }
}
