package fivefold.engine;

/**
 * An engine failed, or cannot play this rule or board. The message is written for the user. Throwing this leaves a
 * plug-in switched on; any exception that tells of a bug switches it off.
 */
public class EngineException extends RuntimeException {
    /** Takes a whole sentence, which is shown as it is. */
    public EngineException(String message) {
        super(message);
    }
}
