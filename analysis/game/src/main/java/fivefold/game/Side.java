package fivefold.game;

/** A player, and the colour of that player's stones. */
public enum Side {
    BLACK,
    WHITE;

    /** White for Black, and Black for White. */
    public Side opponent() {
        return this == BLACK ? WHITE : BLACK;
    }

    /** The side to move {@code plies} turns after this one was. */
    public Side after(int plies) {
        return plies % 2 == 0 ? this : opponent();
    }
}
