package fivefold.coach.practice;

/** How well a move was remembered, as spaced repetition grades it. */
public enum Recall {
    AGAIN,
    /** With a hint. */
    HARD,
    GOOD
}
