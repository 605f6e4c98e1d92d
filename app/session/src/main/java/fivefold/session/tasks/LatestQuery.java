package fivefold.session.tasks;

import fivefold.engine.threads.WorkQueue;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Works for someone who cares only about the latest question, such as a search being typed. For the UI thread. */
public final class LatestQuery {
    private final WorkQueue queue = new WorkQueue("query");
    private final Executor ui;
    private final Function<Throwable, String> explain;
    private @Nullable Task<?> latest;

    public LatestQuery(Executor ui, Function<Throwable, String> explain) {
        this.ui = ui;
        this.explain = explain;
    }

    /** Cancels earlier work. Unless this is cancelled in its turn, the UI thread gets the result or the fault. */
    public <T> void ask(Work<T> work, Consumer<T> answered, Consumer<String> failed) {
        cancel();
        Task<T> task = new Task<>("");
        latest = task.onFailure(failure -> failed.accept(explain.apply(failure)))
                .onResult(result -> {
                    if (!task.cancelled()) {
                        answered.accept(result);
                    }
                });
        queue.execute(() -> {
            if (!task.cancelled()) {
                task.run(work, ui);
            }
        });
    }

    public void cancel() {
        if (latest != null) {
            latest.cancel();
        }
    }
}
