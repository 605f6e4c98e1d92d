package fivefold.session.tasks;

import fivefold.engine.threads.Workers;
import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * Starts the session's background work on the program's {@link Workers}, by priority. What the user asked for begins at
 * once, and never waits for other work. Live analysis gives way to every search, and previews to all that the user waits
 * for. For the UI thread.
 */
public final class Scheduler {
    private final Cores cores = new Cores();
    private final Sequence lowPriority = new Sequence();
    private final BiConsumer<String, Runnable> workers;
    private final Executor ui;
    private final Presenter presenter;

    /** How the user learns of work. */
    public interface Presenter {
        /** Shows the task's progress, with a way to cancel it, and says why if it fails. */
        void follow(Task<?> task);

        /** A failure in the user's words. */
        String explain(Throwable failure);
    }

    public Scheduler(Executor ui, Presenter presenter) {
        this(Workers::run, ui, presenter);
    }

    Scheduler(BiConsumer<String, Runnable> workers, Executor ui, Presenter presenter) {
        this.workers = workers;
        this.ui = ui;
        this.presenter = presenter;
    }

    public Executor ui() {
        return ui;
    }

    public Cores cores() {
        return cores;
    }

    /** Work whose owner shows how it is going. */
    public <T> Task<T> start(String title, Work<T> work) {
        Task<T> task = new Task<>(title);
        workers.accept(title, () -> task.runInterruptibly(work, ui));
        return task;
    }

    /** The same for work that needs the cores, and holds them until it ends. */
    public <T> Task<T> search(String title, Work<T> work) {
        Task<T> task = start(title, work);
        cores.claim(task);
        return task.onEnd(() -> cores.release(task));
    }

    /** Work that the user waits for. */
    public <T> Task<T> run(String title, Work<T> work) {
        return waitFor(start(title, work));
    }

    /** A search that the user waits for. */
    public <T> Task<T> runSearch(String title, Work<T> work) {
        return waitFor(search(title, work));
    }

    /** From now on the user waits for work that was started ahead of need. */
    public <T> Task<T> waitFor(Task<T> task) {
        if (task.poll() == null) {
            presenter.follow(task);
            lowPriority.add(() -> task);
        }
        return task;
    }

    /** Work that nobody waits for, such as a thumbnail. One piece runs at a time, and none begins while the user waits. */
    public <T> Pending<T> preview(String title, Work<T> work, Function<String, T> failed) {
        return lowPriority.add(() -> {
            Task<T> task = start(title, work);
            Pending<T> shown = new Pending<>();
            task.onFailure(failure -> shown.end(failed.apply(explain(failure)))).onEnd(() -> shown.end(task.result()));
            return shown;
        });
    }

    /** Runs an action on the UI thread after a while. */
    public void after(Duration delay, Runnable action) {
        Workers.after(delay, ui, action);
    }

    public String explain(Throwable failure) {
        return presenter.explain(failure);
    }

    public LatestQuery latestQuery() {
        return new LatestQuery(ui, presenter::explain);
    }
}
