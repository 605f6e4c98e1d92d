package fivefold.lan;

/** Who acts on the coach's board. */
public enum TurnHolder {
    COACH,
    /** One pupil makes the moves. */
    PUPIL,
    /** Everybody is asked for a move. */
    QUESTION,
    /** Their answers are shown to all. */
    ANSWERS
}
