package fivefold.session.tasks;

import static java.util.Objects.requireNonNull;

import fivefold.records.files.Progress;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One piece of work in the background. However it ends, its listeners are told on the UI thread. */
public final class Task<T> extends Pending<T> implements Progress {

    private final String title;
    private volatile double fraction = -1;
    private volatile boolean cancelled;
    private volatile @Nullable Outcome<T> outcome;
    private @Nullable Thread thread;

    private record Outcome<T>(@Nullable T result, @Nullable Throwable failure) {}

    Task(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** From 0 to 1, or negative if it is not known. */
    public double fraction() {
        return fraction;
    }

    /** The result if the work has given one by now, without waiting for the UI thread's turn to hear of it. */
    public @Nullable T poll() {
        Outcome<T> ended = outcome;
        if (ended != null) {
            end(ended.result);
        }
        return result();
    }

    /** Work that is cancelled may still give what it has finished. */
    @Override
    public Task<T> onResult(Consumer<T> listener) {
        super.onResult(listener);
        return this;
    }

    @Override
    public Task<T> onEnd(Runnable listener) {
        super.onEnd(listener);
        return this;
    }

    /** Work that was cancelled has not failed, whatever it threw. */
    public Task<T> onFailure(Consumer<Throwable> listener) {
        return onEnd(() -> {
            Throwable failure = requireNonNull(outcome).failure;
            if (failure != null && !cancelled && !(failure instanceof CancellationException)) {
                listener.accept(failure);
            }
        });
    }

    /** The work learns of it from its progress, and unless it is a {@link LatestQuery}'s also by an interrupt. */
    public synchronized void cancel() {
        cancelled = true;
        if (thread != null) {
            thread.interrupt();
        }
    }

    @Override
    public void report(double done) {
        fraction = done;
    }

    @Override
    public boolean cancelled() {
        return cancelled;
    }

    /** The thread is shared, so no interrupt may reach it once the work is over. */
    void runInterruptibly(Work<T> work, Executor ui) {
        run(
                progress -> {
                    interruptOnCancel(Thread.currentThread());
                    try {
                        return work.run(progress);
                    } finally {
                        interruptOnCancel(null);
                    }
                },
                ui);
    }

    void run(Work<T> work, Executor ui) {
        try {
            outcome = new Outcome<>(work.run(this), null);
        } catch (Throwable failure) {
            // Even an Error must end the task, or its dialog would stay up and its cores stay claimed.
            outcome = new Outcome<>(null, failure);
        }
        ui.execute(this::poll);
    }

    private synchronized void interruptOnCancel(@Nullable Thread worker) {
        thread = worker;
        if (worker == null) {
            Thread.interrupted();
        } else if (cancelled) {
            worker.interrupt();
        }
    }
}
