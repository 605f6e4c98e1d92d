package fivefold.session.tasks;

import java.util.concurrent.Executor;

/** Schedulers for tests, which have no window to show work in. */
public final class Schedulers {
    private Schedulers() {}

    public static Scheduler on(Executor ui) {
        return new Scheduler(ui, new Scheduler.Presenter() {
            @Override
            public void follow(Task<?> task) {
                task.onFailure(failure -> {
                    throw new AssertionError(task.title(), failure);
                });
            }

            @Override
            public String explain(Throwable failure) {
                return failure.toString();
            }
        });
    }
}
