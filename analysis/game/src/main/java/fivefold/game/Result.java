package fivefold.game;

/** How a game ended. */
public enum Result {
    BLACK,
    WHITE,
    DRAW;

    public static Result wonBy(Side winner) {
        return winner == Side.BLACK ? BLACK : WHITE;
    }
}
