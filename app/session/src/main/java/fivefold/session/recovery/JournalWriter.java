package fivefold.session.recovery;

import fivefold.engine.threads.WorkQueue;
import fivefold.records.RecordException;
import fivefold.records.recovery.Draft;
import fivefold.records.recovery.Journal;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Writes one record's journal in a queue of its own, so that a huge study never holds up another's edits. */
final class JournalWriter {
    /** The changes of this long share one write. */
    private static final Duration GATHER = Duration.ofMillis(200);

    private static final Duration RETRY = Duration.ofMillis(1500);
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private final Journal journal;
    private final Runnable failureChanged;
    private final WorkQueue writer = new WorkQueue("journal");
    private final AtomicBoolean scheduled = new AtomicBoolean();
    private volatile @Nullable Draft latest;
    private volatile @Nullable Throwable failure;

    /** {@code failureChanged} runs on the writing thread, when writing begins to fail and when it works again. */
    JournalWriter(Journal journal, Runnable failureChanged) {
        this.journal = journal;
        this.failureChanged = failureChanged;
    }

    String journalId() {
        return journal.id();
    }

    /** Why the last write failed; null if it did not. */
    @Nullable
    Throwable failure() {
        return failure;
    }

    /** Returns at once. Null means that there is nothing to recover. */
    void keep(@Nullable Draft draft) {
        Draft before = latest;
        latest = draft;
        if (before != null && (draft == null || !Objects.equals(before.source(), draft.source()))) {
            // Until it is written, a crash would bring back what has just been saved or given up.
            writer.execute(this::write);
        } else {
            writeIn(GATHER);
        }
    }

    /** Writes at once. The answer waits for that, and tells whether the journal holds the latest draft. */
    BooleanSupplier flush() {
        writer.execute(this::write);
        return () -> awaitDone() && failure == null;
    }

    /** Writes what is still to be written, and then lets go of the journal. */
    void finish() {
        writer.closeWith(() -> {
            write();
            try {
                journal.close();
            } catch (IOException stillLocked) {
                // The lock ends with the process.
            }
        });
    }

    boolean isFinished() {
        return writer.isEmpty();
    }

    boolean awaitDone() {
        return writer.awaitDone(PATIENCE);
    }

    private void writeIn(Duration delay) {
        if (!scheduled.getAndSet(true)) {
            writer.after(delay, () -> {
                scheduled.set(false);
                write();
            });
        }
    }

    private void write() {
        Draft draft = latest;
        try {
            if (draft == null) {
                journal.discard();
            } else {
                journal.keep(draft);
            }
            note(null);
        } catch (IOException | RecordException | RuntimeException | OutOfMemoryError fault) {
            note(fault);
            writeIn(RETRY);
        }
    }

    private void note(@Nullable Throwable outcome) {
        boolean news = (failure == null) != (outcome == null);
        failure = outcome;
        if (news) {
            failureChanged.run();
        }
    }
}
