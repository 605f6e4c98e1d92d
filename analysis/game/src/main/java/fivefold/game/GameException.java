package fivefold.game;

import static java.util.Objects.requireNonNull;

/** A move, position, text or edit that the game does not allow. The message is written for the user. */
public final class GameException extends RuntimeException {
    public GameException(String message) {
        super(message);
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
