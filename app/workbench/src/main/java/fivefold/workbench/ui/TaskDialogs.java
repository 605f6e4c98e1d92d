package fivefold.workbench.ui;

import fivefold.session.tasks.LatestQuery;
import fivefold.session.tasks.Scheduler;
import fivefold.session.tasks.Task;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;

/** Shows background work in the window: a progress dialog if it takes a while, and a message if it fails. */
public final class TaskDialogs implements Scheduler.Presenter {
    /** Work that is over sooner shows no dialog. */
    private static final int PATIENCE_MILLIS = 350;

    /** No answer comes once the control is gone. */
    public static LatestQuery queriesOf(Control owner) {
        LatestQuery queries = new LatestQuery(Widgets.threadOf(owner), Problems::explain);
        owner.addListener(SWT.Dispose, event -> queries.cancel());
        return queries;
    }

    @Override
    public void follow(Task<?> task) {
        Display display = Display.getCurrent();
        ProgressDialog dialog = new ProgressDialog(task.title(), task::fraction, task::cancel);
        Runnable open = dialog::open;
        display.timerExec(PATIENCE_MILLIS, open);
        task.onEnd(() -> {
            display.timerExec(-1, open);
            dialog.close();
        });
        task.onFailure(failure -> Problems.show(task.title(), explain(failure)));
    }

    @Override
    public String explain(Throwable failure) {
        return Problems.explain(failure);
    }
}
