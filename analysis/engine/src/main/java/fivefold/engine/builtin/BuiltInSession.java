package fivefold.engine.builtin;

import fivefold.engine.Analysis;
import fivefold.engine.EngineException;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.engine.builtin.search.TranspositionTable;
import fivefold.game.Position;
import fivefold.game.text.Messages;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps one transposition table from search to search. Threads last only as long as a search does. */
final class BuiltInSession implements EngineSession {
    private static final Messages TEXT = Messages.of(BuiltInSession.class);
    /** The largest table that one array holds. */
    private static final int MOST_MEGABYTES = 8192;

    private final int tableMegabytes;
    private @Nullable TranspositionTable table;
    private boolean used;

    BuiltInSession(int tableMegabytes) {
        this.tableMegabytes = Math.max(1, Math.min(tableMegabytes, MOST_MEGABYTES));
        table = newTable();
    }

    @Override
    public Analysis analyze(Position position, Request request, Consumer<Analysis> progress, BooleanSupplier stop) {
        TranspositionTable memory = table;
        if (memory == null) {
            throw new IllegalStateException("The session is closed");
        }
        SearchWarmUp.prepare(position.rule(), request);
        used = true;
        memory.age();
        return new SearchRun(position, request, memory, new Reporter(progress), stop).run();
    }

    @Override
    public void forget() {
        if (used && table != null) {
            table.clear();
            used = false;
        }
    }

    @Override
    public void close() {
        table = null;
    }

    private TranspositionTable newTable() {
        try {
            return new TranspositionTable(tableMegabytes);
        } catch (OutOfMemoryError full) {
            throw new EngineException(TEXT.get("table.tooLarge", tableMegabytes));
        }
    }
}
