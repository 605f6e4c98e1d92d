package fivefold.game;

/** How a game ended. */
public enum Result {
    BLACK,
    WHITE,
    DRAW;

    /** The result that names this side as the winner. */
    public static Result wonBy(Side winner) {
        return winner == Side.BLACK ? BLACK : WHITE;
    }
}
