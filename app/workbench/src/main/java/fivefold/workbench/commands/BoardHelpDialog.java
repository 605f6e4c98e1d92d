package fivefold.workbench.commands;

import fivefold.game.text.Messages;
import fivefold.workbench.ui.Problems;
import fivefold.workbench.ui.Widgets;
import java.util.List;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;

/** The gestures that have no menu item to be found by. */
final class BoardHelpDialog extends MessageDialog {
    private static final Messages TEXT = Messages.of(BoardHelpDialog.class);
    private static final List<String> GESTURES = List.of(
            "click", "insist", "write", "step", "back", "arrow", "circle", "quote", "hover", "row", "type", "cursor",
            "escape");

    private BoardHelpDialog() {
        super(
                Problems.parent(),
                TEXT.get("help.title"),
                null,
                TEXT.get("help.intro"),
                NONE,
                0,
                IDialogConstants.CLOSE_LABEL);
    }

    static void show() {
        new BoardHelpDialog().open();
    }

    @Override
    protected Control createCustomArea(Composite parent) {
        Composite table = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(24, 6).applyTo(table);
        for (String gesture : GESTURES) {
            Label name = new Label(table, SWT.NONE);
            name.setText(TEXT.get("help." + gesture));
            name.setFont(Widgets.bold());
            new Label(table, SWT.NONE).setText(TEXT.get("help." + gesture + ".does"));
        }
        return table;
    }
}
