package fivefold.game;

/** What counts as a win, and what a player may not do. */
public enum Rule {
    /** Five or more in a row wins. */
    FREESTYLE,
    /** Exactly five wins. */
    STANDARD,
    /** Black needs exactly five and may not make an overline, a double four or a double three. */
    RENJU,
    /** Exactly five wins, unless opposing stones stand at both ends. The edge does not block. */
    CARO;

    /** Whether an unbroken row of {@code length} stones wins, with opposing stones at {@code blockedEnds} ends. */
    public boolean wins(Side side, int length, int blockedEnds) {
        return switch (this) {
            case FREESTYLE -> length >= 5;
            case STANDARD -> length == 5;
            case RENJU -> side == Side.WHITE ? length >= 5 : length == 5;
            case CARO -> length == 5 && blockedEnds < 2;
        };
    }

    /** Whether some points can be forbidden to this side. */
    public boolean restricts(Side side) {
        return this == RENJU && side == Side.BLACK;
    }
}
