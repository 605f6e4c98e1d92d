package fivefold.workbench.ui;

import fivefold.game.threads.Daemons;
import fivefold.records.RecordException;
import fivefold.records.files.Progress;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;

/** Works in the background for someone who cares only about the latest question, such as a search being typed. */
public final class Latest {
    private final Executor ui;
    private final Executor worker;
    private final AtomicInteger newest = new AtomicInteger();

    /** No answer comes once the control is gone. */
    public Latest(Control owner) {
        this(Widgets.threadOf(owner), Daemons.whenNeeded("Fivefold query"));
        owner.addListener(SWT.Dispose, event -> cancel());
    }

    public Latest(Executor ui, Executor worker) {
        this.ui = ui;
        this.worker = worker;
    }

    /** Cancels earlier work. Unless this is cancelled in its turn, the UI thread gets the result or the fault. */
    public <T> void ask(Background.Work<T> work, Consumer<T> answered, Consumer<String> failed) {
        Turn turn = new Turn(newest.incrementAndGet());
        worker.execute(() -> {
            try {
                if (!turn.cancelled()) {
                    turn.deliver(work.run(turn), answered);
                }
            } catch (RecordException | RuntimeException | OutOfMemoryError failure) {
                if (!turn.cancelled()) {
                    turn.deliver(Problems.explain(failure), failed);
                }
            }
        });
    }

    public void cancel() {
        newest.incrementAndGet();
    }

    private final class Turn implements Progress {
        private final int number;

        Turn(int number) {
            this.number = number;
        }

        @Override
        public void report(double fraction) {}

        @Override
        public boolean cancelled() {
            return number != newest.get();
        }

        <T> void deliver(T value, Consumer<T> receiver) {
            ui.execute(() -> {
                if (!cancelled()) {
                    receiver.accept(value);
                }
            });
        }
    }
}
