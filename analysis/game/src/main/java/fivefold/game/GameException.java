package fivefold.game;

import static java.util.Objects.requireNonNull;

/** A move, position, text or edit that the game does not allow. The message is written for the user. */
public final class GameException extends RuntimeException {
    /** Takes a whole sentence, which is shown as it is. */
    public GameException(String message) {
        super(message);
    }

    /** The sentence for the user, which is never null. */
    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
