package fivefold.prover.jobs;

import fivefold.engine.threads.Workers;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs jobs on other threads, and hands their results back to the one that started them. A job touches no shared state:
 * it returns what is to be done with its result, so nothing needs a lock.
 */
public final class RunningJobs implements AutoCloseable {
    private static final int WAIT_MILLIS = 20;

    private final String name;
    private final int threads;
    private final BlockingQueue<Runnable> results = new LinkedBlockingQueue<>();
    private int running;
    private volatile boolean closed;

    /** Work for another thread. It ends soon after {@code stop} says so, and its result is then dropped. */
    public interface Job {
        Runnable work(BooleanSupplier stop);
    }

    public RunningJobs(String name, int threads) {
        this.name = name;
        this.threads = threads;
    }

    public boolean hasRoom() {
        return running < threads;
    }

    public boolean isIdle() {
        return running == 0;
    }

    public void start(Job job) {
        running++;
        Workers.run(name, () -> results.add(resultOf(job)));
    }

    /** Waits a moment for a job to end, and takes its result. What the job threw is thrown here. */
    public boolean takeOne() {
        Runnable result = next();
        if (result != null) {
            result.run();
        }
        return result != null;
    }

    /** Stops the jobs, and waits for them. */
    @Override
    public void close() {
        closed = true;
        boolean interrupted = false;
        while (running > 0) {
            interrupted |= Thread.interrupted();
            next();
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private @Nullable Runnable next() {
        try {
            Runnable result = running == 0 ? null : results.poll(WAIT_MILLIS, TimeUnit.MILLISECONDS);
            running -= result == null ? 0 : 1;
            return result;
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
            return null;
        }
    }

    private Runnable resultOf(Job job) {
        try {
            return job.work(() -> closed);
        } catch (RuntimeException | Error failure) {
            return () -> {
                throw failure;
            };
        }
    }
}
