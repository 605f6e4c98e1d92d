package fivefold.workbench.ui;

import java.util.function.DoubleSupplier;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ProgressBar;

/** A progress bar with a Cancel button. It stays up until its owner closes it. */
final class ProgressDialog extends org.eclipse.jface.dialogs.Dialog {
    private static final int STEPS = 1000;
    private static final int TICK_MILLIS = 80;

    private final String title;
    private final DoubleSupplier fraction;
    private final Runnable cancel;

    /** A negative fraction means that it is not known. */
    ProgressDialog(String title, DoubleSupplier fraction, Runnable cancel) {
        super(Problems.parent());
        this.title = title;
        this.fraction = fraction;
        this.cancel = cancel;
        setBlockOnOpen(false);
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText(title);
        Composite area = (Composite) super.createDialogArea(parent);
        new Label(area, SWT.NONE).setText(Widgets.literal(title));
        ProgressBar bar = new ProgressBar(area, fraction.getAsDouble() < 0 ? SWT.INDETERMINATE : SWT.NONE);
        bar.setMaximum(STEPS);
        GridDataFactory.fillDefaults().grab(true, false).hint(360, SWT.DEFAULT).applyTo(bar);
        tick(bar);
        return area;
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CANCEL_LABEL, false);
    }

    @Override
    protected void cancelPressed() {
        getButton(IDialogConstants.CANCEL_ID).setEnabled(false);
        cancel.run();
    }

    @Override
    protected void handleShellCloseEvent() {
        cancelPressed();
    }

    private void tick(ProgressBar bar) {
        if (!bar.isDisposed()) {
            bar.setSelection((int) (fraction.getAsDouble() * STEPS));
            bar.getDisplay().timerExec(TICK_MILLIS, () -> tick(bar));
        }
    }
}
