package fivefold.cli;

import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Saves what a long command has finished: at intervals, on Ctrl+C, and when the command fails. */
final class Autosave implements AutoCloseable {
    private static final Messages TEXT = Messages.of(Autosave.class);

    /** What a kill or a power cut can cost. */
    private static final Duration INTERVAL = Duration.ofSeconds(20);

    private final OutputFile file;
    private final Console console;
    private final ExitHook atExit;
    private @Nullable Supplier<Study> finished;
    private long savedAt = System.nanoTime();
    private boolean ended;

    Autosave(OutputFile file, Console console) {
        this.file = file;
        this.console = console;
        this.atExit = ExitHook.of("Save at exit", this::saveAndEnd, this::saveAndEnd);
    }

    /** {@code sofar} may be asked later and on another thread, so it must read nothing that changes. */
    synchronized void update(Supplier<Study> sofar) {
        finished = sofar;
        if (!ended && System.nanoTime() - savedAt > INTERVAL.toNanos()) {
            try {
                file.writeInterim(sofar.get());
            } catch (RecordException fault) {
                // The work goes on, since the disk may have room again by its end.
                console.tell(String.valueOf(fault.getMessage()));
            }
            savedAt = System.nanoTime();
        }
    }

    /** Writes the whole result. Ctrl+C waits for it. */
    synchronized void finish(Study result) throws RecordException {
        ended = true;
        file.write(result);
    }

    @Override
    public void close() {
        saveAndEnd();
        atExit.close();
    }

    private synchronized void saveAndEnd() {
        if (!ended && finished != null) {
            try {
                file.write(finished.get());
                console.tell(TEXT.get("stopped", file.path()));
            } catch (RecordException fault) {
                console.tell(String.valueOf(fault.getMessage()));
            }
        }
        ended = true;
    }
}
