package fivefold.workbench.engines;

import fivefold.game.text.Messages;
import fivefold.workbench.ui.Problems;
import fivefold.workbench.ui.Widgets;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** What an engine did, and the conversation that led to it. */
public final class LogDialog extends org.eclipse.jface.dialogs.Dialog {
    private static final Messages TEXT = Messages.of(LogDialog.class);

    private final String message;
    private final String log;

    private LogDialog(String message, String log) {
        super(Problems.parent());
        this.message = message;
        this.log = log;
    }

    public static void show(String message, String log) {
        new LogDialog(message, log).open();
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText(TEXT.get("log.title"));
        Composite area = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .extendedMargins(16, 16, 14, 0)
                .spacing(0, 10)
                .applyTo(area);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(area);
        Label words = new Label(area, SWT.WRAP);
        words.setText(Widgets.literal(message));
        int width = Widgets.widthOf(words, 76);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(width, SWT.DEFAULT)
                .applyTo(words);
        Text text = new Text(area, SWT.BORDER | SWT.MULTI | SWT.READ_ONLY | SWT.V_SCROLL | SWT.H_SCROLL);
        Widgets.name(text, "engine-log", TEXT.get("log.title"));
        text.setFont(JFaceResources.getTextFont());
        text.setText(log.stripTrailing());
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(width, 14 * text.getLineHeight())
                .applyTo(text);
        // The end of a log is what explains a fault, and it can be scrolled to only once there is a size.
        Widgets.post(parent.getDisplay(), () -> {
            if (!text.isDisposed()) {
                text.setTopIndex(text.getLineCount() - 1);
            }
        });
        Label key = new Label(area, SWT.NONE);
        key.setText(TEXT.get("log.key"));
        key.setForeground(Widgets.quiet(key));
        return area;
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, IDialogConstants.OK_ID, IDialogConstants.CLOSE_LABEL, true)
                .setFocus();
    }

    @Override
    protected boolean isResizable() {
        return true;
    }
}
