package fivefold.game.play;

/** A player's place at the board, which a swap of colours does not change. The first begins as Black. */
public enum Seat {
    FIRST,
    SECOND;

    public Seat other() {
        return this == FIRST ? SECOND : FIRST;
    }
}
