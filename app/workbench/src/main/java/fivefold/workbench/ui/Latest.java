package fivefold.workbench.ui;

import fivefold.records.RecordException;
import fivefold.records.files.Progress;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;

/** Works in the background for a control that cares only about its latest question, such as a search being typed. */
public final class Latest {
    private final Display display = Display.getCurrent();
    private final ExecutorService worker = Executors.newSingleThreadExecutor();
    private final AtomicInteger newest = new AtomicInteger();

    public Latest(Control owner) {
        owner.addListener(SWT.Dispose, event -> {
            newest.incrementAndGet();
            worker.shutdown();
        });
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
            Widgets.post(display, () -> {
                if (!cancelled()) {
                    receiver.accept(value);
                }
            });
        }
    }
}
