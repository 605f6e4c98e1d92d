package fivefold.workbench.ui;

import org.eclipse.swt.widgets.Control;

/** Gathers updates, since live analysis reports many times a second and a line takes some milliseconds to look up. */
public final class DelayedUpdate {
    private static final int DELAY_MILLIS = 300;

    private final Control control;
    private final Runnable update;
    private boolean due;

    public DelayedUpdate(Control control, Runnable update) {
        this.control = control;
        this.update = update;
    }

    public void request() {
        if (!due) {
            due = true;
            control.getDisplay().timerExec(DELAY_MILLIS, () -> {
                due = false;
                if (!control.isDisposed()) {
                    update.run();
                }
            });
        }
    }
}
