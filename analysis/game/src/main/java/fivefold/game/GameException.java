package fivefold.game;

/** A move, position, text or edit that the game does not allow. The message is written for the user. */
public final class GameException extends RuntimeException {
    public GameException(String message) {
        super(message);
    }
}
