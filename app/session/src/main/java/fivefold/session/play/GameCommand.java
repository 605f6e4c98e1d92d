package fivefold.session.play;

/** What the user can do about a game, other than take a turn. */
public enum GameCommand {
    TAKE_BACK,
    HINT,
    DRAW,
    RESIGN,
    PAUSE,
    RESUME,
    /** Leaves a move that the teacher objected to. */
    PLAY_ON,
    /** Plays a forbidden point after the warning. */
    INSIST,
    ACCEPT,
    DECLINE,
    WITHDRAW,
    SCORES,
    RESTART,
    REMATCH,
    REVIEW,
    LEAVE
}
