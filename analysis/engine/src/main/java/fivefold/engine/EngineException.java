package fivefold.engine;

/** An engine failed, or cannot play this rule or board. The message is written for the user. */
public class EngineException extends RuntimeException {
    public EngineException(String message) {
        super(message);
    }
}
