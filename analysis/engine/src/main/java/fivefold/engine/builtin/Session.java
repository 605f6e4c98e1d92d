package fivefold.engine.builtin;

import fivefold.engine.Analysis;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.engine.builtin.search.TranspositionTable;
import fivefold.game.Position;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps one transposition table from search to search. Threads last only as long as a search does. */
final class Session implements EngineSession {
    private @Nullable TranspositionTable table;

    Session(int tableMegabytes) {
        table = new TranspositionTable(tableMegabytes);
    }

    @Override
    public Analysis analyze(Position position, Request request, Consumer<Analysis> progress, BooleanSupplier stop) {
        TranspositionTable memory = table;
        if (memory == null) {
            throw new IllegalStateException("The session is closed");
        }
        memory.age();
        return new SearchRun(position, request, memory, new Reporter(progress), stop).run();
    }

    @Override
    public void close() {
        table = null;
    }
}
