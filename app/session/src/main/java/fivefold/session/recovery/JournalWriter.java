package fivefold.session.recovery;

import fivefold.records.RecordException;
import fivefold.records.recovery.Draft;
import fivefold.records.recovery.Journal;
import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Writes one record's journal on a thread of its own, so that a huge study never holds up another's edits. */
final class JournalWriter {
    /** The changes of this long share one write. */
    private static final long GATHER_MILLIS = 200;

    private static final long RETRY_MILLIS = 1500;

    private final Journal journal;
    private final Runnable failureChanged;
    private final ScheduledThreadPoolExecutor writer = new ScheduledThreadPoolExecutor(
            1, task -> new Thread(task, "Journal"), new ThreadPoolExecutor.DiscardPolicy());
    private final AtomicBoolean scheduled = new AtomicBoolean();
    private volatile @Nullable Draft latest;
    private volatile @Nullable Throwable failure;

    /** {@code failureChanged} runs on the writing thread, when writing begins to fail and when it works again. */
    JournalWriter(Journal journal, Runnable failureChanged) {
        this.journal = journal;
        this.failureChanged = failureChanged;
        writer.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        writer.setKeepAliveTime(10, TimeUnit.SECONDS);
        writer.allowCoreThreadTimeOut(true);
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
            writeIn(GATHER_MILLIS);
        }
    }

    /** Writes at once, and then tells whether the journal holds the latest draft. */
    CompletableFuture<Boolean> flush() {
        return CompletableFuture.supplyAsync(
                () -> {
                    write();
                    return failure == null;
                },
                writer);
    }

    /** Writes what is still to be written, and then lets go of the journal. */
    void finish() {
        writer.execute(() -> {
            write();
            try {
                journal.close();
            } catch (IOException stillLocked) {
                // The lock ends with the process.
            }
        });
        writer.shutdown();
    }

    boolean isFinished() {
        return writer.isTerminated();
    }

    void awaitFinish() throws InterruptedException {
        writer.awaitTermination(1, TimeUnit.MINUTES);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // write() reports its own failures
    private void writeIn(long millis) {
        if (!scheduled.getAndSet(true)) {
            writer.schedule(
                    () -> {
                        scheduled.set(false);
                        write();
                    },
                    millis,
                    TimeUnit.MILLISECONDS);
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
            writeIn(RETRY_MILLIS);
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
