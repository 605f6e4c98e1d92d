package fivefold.workbench.ui;

import static java.util.Objects.requireNonNull;

import fivefold.records.RecordException;
import fivefold.records.files.Progress;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.eclipse.swt.widgets.Display;
import org.jspecify.annotations.Nullable;

/** A piece of work on its own thread, which the UI thread can wait for without freezing. */
public final class Background<T> implements Progress {
    /** Work that is over sooner shows no dialog. */
    private static final int PATIENCE_MILLIS = 350;

    private final Display display = Display.getCurrent();
    private final String title;
    private final CompletableFuture<T> result = new CompletableFuture<>();
    private final Thread thread;
    private volatile double fraction = -1;
    private volatile boolean cancelled;

    /** The work itself. It is cancelled both through the progress and by an interrupt. */
    public interface Work<T> {
        T run(Progress progress) throws RecordException;
    }

    private Background(String title, Work<T> work) {
        this.title = title;
        this.thread = new Thread(() -> complete(work), title);
    }

    public static <T> Background<T> start(String title, Work<T> work) {
        Background<T> background = new Background<>(title, work);
        background.thread.start();
        return background;
    }

    public boolean hasSucceeded() {
        return result.isDone() && !result.isCompletedExceptionally();
    }

    /**
     * Keeps the window alive until the work is over, showing progress and a Cancel button if that takes a while.
     *
     * @return the result, or null if the work was cancelled or failed, in which case the user has been told why
     */
    public @Nullable T await() {
        if (!result.isDone()) {
            spin();
        }
        try {
            return result.join();
        } catch (CancellationException stopped) {
            return null;
        } catch (CompletionException failed) {
            if (!cancelled) {
                Problems.show(title, Problems.explain(requireNonNull(failed.getCause())));
            }
            return null;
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

    private void complete(Work<T> work) {
        try {
            result.complete(work.run(this));
        } catch (RecordException | RuntimeException | OutOfMemoryError failure) {
            result.completeExceptionally(failure);
        } finally {
            // An empty message wakes a UI thread that is asleep in spin().
            Widgets.post(display, () -> {});
        }
    }

    private void spin() {
        ProgressDialog dialog = new ProgressDialog(title, () -> fraction, () -> {
            cancelled = true;
            thread.interrupt();
        });
        Runnable open = dialog::open;
        display.timerExec(PATIENCE_MILLIS, open);
        while (!result.isDone()) {
            if (!display.readAndDispatch()) {
                display.sleep();
            }
        }
        display.timerExec(-1, open);
        dialog.close();
    }
}
