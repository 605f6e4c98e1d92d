package fivefold.session.tasks;

import java.util.concurrent.Executor;

/**
 * Starts the session's background work. A search that the user asked for never waits for another, and live analysis gives
 * way to all of them. For the UI thread.
 */
public final class Scheduler {
    private final Cores cores = new Cores();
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
        return Task.start(title, work, ui);
    }

    /** The same for work that needs the cores, and holds them until it ends. */
    public <T> Task<T> search(String title, Work<T> work) {
        Task<T> task = start(title, work);
        cores.claim(task);
        return task.onEnd(() -> cores.release(task));
    }

    /** Work that the user waits for. */
    public <T> Task<T> run(String title, Work<T> work) {
        return shown(start(title, work));
    }

    /** A search that the user waits for. */
    public <T> Task<T> runSearch(String title, Work<T> work) {
        return shown(search(title, work));
    }

    public String explain(Throwable failure) {
        return presenter.explain(failure);
    }

    public LatestQuery latestQuery() {
        return new LatestQuery(ui, presenter::explain);
    }

    private <T> Task<T> shown(Task<T> task) {
        presenter.follow(task);
        return task;
    }
}
