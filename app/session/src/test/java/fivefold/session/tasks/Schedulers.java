package fivefold.session.tasks;

import fivefold.engine.threads.Workers;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Schedulers for tests, which have no window to show work in. */
public final class Schedulers {

    private Schedulers() {}

    public static Scheduler on(Executor ui) {
        return on(Workers::run, ui, Schedulers::fail);
    }

    /** One that does the work on the spot. */
    public static Scheduler inline(Executor ui) {
        return on((title, work) -> work.run(), ui, Schedulers::fail);
    }

    private static void fail(Throwable failure) {
        throw new AssertionError(failure);
    }

    public static Scheduler on(BiConsumer<String, Runnable> workers, Executor ui, Consumer<Throwable> failures) {
        return new Scheduler(workers, ui, new Scheduler.Presenter() {
            @Override
            public void follow(Task<?> task) {
                task.onFailure(failures);
            }

            @Override
            public String explain(Throwable failure) {
                return failure.toString();
            }
        });
    }
}
