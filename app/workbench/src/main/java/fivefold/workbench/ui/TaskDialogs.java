package fivefold.workbench.ui;

import fivefold.session.tasks.LatestQuery;
import fivefold.session.tasks.Scheduler;
import fivefold.session.tasks.Task;
import fivefold.session.tasks.Work;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.jspecify.annotations.Nullable;

/** Shows background work in the window: a progress dialog if it takes a while, and a message if it fails. */
public final class TaskDialogs implements Scheduler.Presenter {
    /** Work that is over sooner shows no dialog. */
    private static final int PATIENCE_MILLIS = 350;

    /** Starts work that a caller is going to {@link #await(Task)}. */
    public static <T> Task<T> start(String title, Work<T> work) {
        Display display = Display.getCurrent();
        return Task.start(title, work, action -> Widgets.post(display, action));
    }

    public static <T> @Nullable T await(String title, Work<T> work) {
        return await(start(title, work));
    }

    /**
     * Keeps the window alive until the task is over. It is for a caller that owes Eclipse or a dialog an answer; others
     * give the {@link Scheduler} a listener.
     *
     * @return the result, or null if the work was cancelled or failed, in which case the user has been told why
     */
    public static <T> @Nullable T await(Task<T> task) {
        if (task.result() == null) {
            Display display = Display.getCurrent();
            showProgress(task);
            while (!task.isOver()) {
                if (!display.readAndDispatch()) {
                    display.sleep();
                }
            }
            showFailure(task);
        }
        return task.result();
    }

    /** No answer comes once the control is gone. */
    public static LatestQuery queriesOf(Control owner) {
        LatestQuery queries = new LatestQuery(Widgets.threadOf(owner), Problems::explain);
        owner.addListener(SWT.Dispose, event -> queries.cancel());
        return queries;
    }

    @Override
    public void follow(Task<?> task) {
        showProgress(task);
        showFailure(task);
    }

    @Override
    public String explain(Throwable failure) {
        return Problems.explain(failure);
    }

    private static void showProgress(Task<?> task) {
        Display display = Display.getCurrent();
        ProgressDialog dialog = new ProgressDialog(task.title(), task::fraction, task::cancel);
        Runnable open = dialog::open;
        display.timerExec(PATIENCE_MILLIS, open);
        task.onEnd(() -> {
            display.timerExec(-1, open);
            dialog.close();
        });
    }

    private static void showFailure(Task<?> task) {
        task.onFailure(failure -> Problems.show(task.title(), Problems.explain(failure)));
    }
}
