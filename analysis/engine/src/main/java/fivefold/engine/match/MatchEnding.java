package fivefold.engine.match;

/** Why a game ended. */
public enum MatchEnding {
    FIVE,
    /** The board is full, or all that is left of it is forbidden to Black. */
    FULL_BOARD,
    FORBIDDEN_MOVE,
    ILLEGAL_MOVE,
    TIME,
    CRASH;

    /** Whether the loser failed, and was not outplayed. A forbidden move can be forced. */
    public boolean isForfeit() {
        return this == ILLEGAL_MOVE || this == TIME || this == CRASH;
    }
}
