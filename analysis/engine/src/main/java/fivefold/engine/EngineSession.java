package fivefold.engine;

import fivefold.game.Position;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** An engine at work. It runs one search at a time, and may remember what earlier ones found. */
public interface EngineSession extends AutoCloseable {
    /**
     * Searches on the calling thread until a limit is reached, {@code stop} says so, or nothing is left to learn. A
     * finished game gives no lines; otherwise there is at least one, however early the stop, if a move is allowed.
     *
     * @param position what to judge, for its side to move
     * @param request the limits, and the moves to choose from
     * @param progress told of each better result, on the calling thread
     * @param stop polled often, from any thread; the search returns within 50 ms of its turning true
     * @return the last result
     * @throws EngineException if the engine cannot judge the position
     */
    Analysis analyze(Position position, Request request, Consumer<Analysis> progress, BooleanSupplier stop);

    /** Forgets what earlier searches found, as before a new game. */
    default void forget() {}

    /** Lets go of the session's memory, threads or process. No search follows. */
    @Override
    void close();
}
