package fivefold.game.play;

/**
 * Who sits at the board.
 *
 * @param engine an engine's identifier, or {@link #HUMAN}
 */
public record Player(String name, String engine) {
    public static final String HUMAN = "human";

    public static Player human(String name) {
        return new Player(name, HUMAN);
    }

    public boolean isHuman() {
        return engine.equals(HUMAN);
    }
}
