package fivefold.session.moves;

/** Whether a row has others beneath it, and whether they are shown. */
public enum Fold {
    NONE,
    SHUT,
    OPEN
}
