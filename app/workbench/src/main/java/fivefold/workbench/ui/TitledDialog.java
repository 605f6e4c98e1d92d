package fivefold.workbench.ui;

import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** A resizable dialog whose OK button says what it does. */
public abstract class TitledDialog extends Dialog {
    private final String title;
    private final String action;

    protected TitledDialog(String title, String action) {
        super(Problems.parent());
        this.title = title;
        this.action = action;
    }

    /** Adds the controls to a composite that has a grid layout of one column. */
    protected abstract void fill(Composite area);

    protected final void allowAction(boolean allowed) {
        getButton(IDialogConstants.OK_ID).setEnabled(allowed);
    }

    @Override
    protected final Control createDialogArea(Composite parent) {
        getShell().setText(title);
        Composite area = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .extendedMargins(16, 16, 14, 0)
                .spacing(12, 8)
                .applyTo(area);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(area);
        fill(area);
        return area;
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, IDialogConstants.OK_ID, action, true);
        createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CANCEL_LABEL, false);
    }

    @Override
    protected final boolean isResizable() {
        return true;
    }
}
