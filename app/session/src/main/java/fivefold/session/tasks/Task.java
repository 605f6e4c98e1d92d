package fivefold.session.tasks;

import fivefold.engine.threads.Daemons;
import fivefold.records.files.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One piece of work in the background. However it ends, its listeners are told on the UI thread, in their order. */
public final class Task<T> implements Progress {
    private final String title;
    private final List<Runnable> listeners = new ArrayList<>();
    private volatile double fraction = -1;
    private volatile boolean cancelled;
    private volatile @Nullable Outcome<T> outcome;
    private @Nullable Thread thread;
    private boolean announced;

    private record Outcome<T>(@Nullable T result, @Nullable Throwable failure) {}

    private Task(String title) {
        this.title = title;
    }

    /** On a thread of its own, so that it waits for nothing. */
    public static <T> Task<T> start(String title, Work<T> work, Executor ui) {
        Task<T> task = new Task<>(title);
        task.thread = Daemons.start(() -> task.run(work, ui), title);
        return task;
    }

    /** Behind the other work of a queue, whose thread is never interrupted. It is skipped if it is cancelled by then. */
    static <T> Task<T> enqueue(Work<T> work, Executor queue, Executor ui) {
        Task<T> task = new Task<>("");
        queue.execute(() -> {
            if (!task.cancelled) {
                task.run(work, ui);
            }
        });
        return task;
    }

    public String title() {
        return title;
    }

    /** From 0 to 1, or negative if it is not known. */
    public double fraction() {
        return fraction;
    }

    /** Whether the listeners have been told. */
    public boolean isOver() {
        return announced;
    }

    /** Null until the work has given one, which may be before the listeners are told. */
    public @Nullable T result() {
        Outcome<T> ended = outcome;
        return ended == null ? null : ended.result;
    }

    /** Null unless the work has failed without being cancelled. */
    public @Nullable Throwable failure() {
        Outcome<T> ended = outcome;
        return ended == null || cancelled || ended.failure instanceof CancellationException ? null : ended.failure;
    }

    /** Work that is cancelled may still give what it has finished. */
    public Task<T> onResult(Consumer<T> listener) {
        return onEnd(() -> {
            T result = result();
            if (result != null) {
                listener.accept(result);
            }
        });
    }

    public Task<T> onFailure(Consumer<Throwable> listener) {
        return onEnd(() -> {
            Throwable failure = failure();
            if (failure != null) {
                listener.accept(failure);
            }
        });
    }

    public Task<T> onEnd(Runnable listener) {
        if (announced) {
            listener.run();
        } else {
            listeners.add(listener);
        }
        return this;
    }

    /** The work learns of it from its progress, and on a thread of its own also by an interrupt. */
    public void cancel() {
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

    private void run(Work<T> work, Executor ui) {
        try {
            outcome = new Outcome<>(work.run(this), null);
        } catch (Throwable failure) {
            // Even an Error must end the task, or its dialog would stay up and its cores stay claimed.
            outcome = new Outcome<>(null, failure);
        }
        ui.execute(this::announce);
    }

    private void announce() {
        announced = true;
        listeners.forEach(Runnable::run);
        listeners.clear();
    }
}
