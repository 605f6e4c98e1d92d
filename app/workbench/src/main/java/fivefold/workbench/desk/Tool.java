package fivefold.workbench.desk;

/** What a click on the board does. */
public enum Tool {
    PLAY,
    INSERT,
    CHANGE,
    SET_UP,
    CIRCLE,
    SQUARE,
    TRIANGLE,
    CROSS,
    LETTER,
    TEXT,
    ARROW;

    public boolean isMarking() {
        return compareTo(CIRCLE) >= 0;
    }
}
