package fivefold.engine;

/**
 * A way of judging positions. It holds no search state itself, so any number of sessions can be open at once, on any
 * threads. Its identifier and name are asked once, when the service appears.
 */
public interface Engine {
    /** The identifier of the engine that Fivefold uses unless told otherwise. */
    String DEFAULT_ID = "fivefold";

    /** A stable word for options and settings. */
    String id();

    /** The name shown to people. */
    String name();

    /**
     * Starts a session, which may claim memory or a process until it is closed.
     *
     * @throws EngineException if the engine cannot start
     */
    EngineSession open();

    /** Starts a session that keeps what it remembers within so many megabytes, if the engine can. */
    default EngineSession open(int megabytes) {
        return open();
    }
}
