package fivefold.session.proof;

import fivefold.engine.Engine;
import fivefold.prover.search.Prover;
import fivefold.records.RecordException;
import fivefold.session.tasks.Scheduler;
import fivefold.session.tasks.Task;
import fivefold.study.proof.ProofStorage;
import java.util.concurrent.Phaser;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Runs the prover and the verifier on all cores, with the user's engine as their guide. For the UI thread. */
final class ProofRunner implements AutoCloseable {
    private static final int CLOSE_PATIENCE_SECONDS = 10;

    private final Scheduler scheduler;
    private final ProofStorage storage;
    private final Supplier<Engine> guide;

    /** Each piece of work that has not ended is a party, and so is this runner. */
    private final Phaser working = new Phaser(1);

    private volatile boolean closed;

    /** Work that ends soon after {@code stop} says so, having stored what it has found. */
    interface Job<T> {
        T run(Prover.Means means, BooleanSupplier stop);
    }

    ProofRunner(Scheduler scheduler, ProofStorage storage, Supplier<Engine> guide) {
        this.scheduler = scheduler;
        this.storage = storage;
        this.guide = guide;
    }

    /** Work whose owner shows how it is going, and stops it without an interrupt. */
    <T> Task<T> start(String title, BooleanSupplier stop, Job<T> job) {
        Prover.Means means =
                new Prover.Means(storage, guide.get(), Runtime.getRuntime().availableProcessors());
        working.register();
        return scheduler.search(title, progress -> {
            try {
                return job.run(means, () -> closed || progress.cancelled() || stop.getAsBoolean());
            } catch (ProofStorage.Failure failure) {
                throw new RecordException(String.valueOf(failure.getMessage()));
            } finally {
                working.arriveAndDeregister();
            }
        });
    }

    /** Work that the user waits for, and can cancel. */
    <T> Task<T> run(String title, Job<T> job) {
        return scheduler.waitFor(start(title, () -> false, job));
    }

    boolean isClosed() {
        return closed;
    }

    /** Stops all work, and waits a short while for it to store its findings. */
    @Override
    public void close() {
        closed = true;
        try {
            working.awaitAdvanceInterruptibly(working.arrive(), CLOSE_PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException | TimeoutException unfinished) {
            // The storage keeps all of a write or none, so only the last seconds of work are lost.
        }
    }
}
