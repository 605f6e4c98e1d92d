package fivefold.workbench.games;

import fivefold.game.text.Messages;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.TitledDialog;
import fivefold.workbench.ui.Widgets;
import java.util.List;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;

/** Asks under which names the user plays. */
final class NamesDialog extends TitledDialog {
    private static final Messages TEXT = Messages.of(NamesDialog.class);

    private String text;

    private NamesDialog(List<String> names) {
        super(TEXT.get("names.title"), IDialogConstants.OK_LABEL);
        text = String.join("\n", names) + "\n";
    }

    /** Null if the user cancels. */
    static @Nullable List<String> ask(List<String> names) {
        NamesDialog dialog = new NamesDialog(names);
        return dialog.open() == OK ? dialog.text.lines().toList() : null;
    }

    @Override
    protected void fill(Composite area) {
        Forms.stretch(Forms.paragraph(area, "names-prompt", TEXT.get("names.prompt")), 380);
        Text field =
                Widgets.name(new Text(area, SWT.MULTI | SWT.BORDER | SWT.V_SCROLL), "names", TEXT.get("names.title"));
        GridDataFactory.fillDefaults().grab(true, true).hint(380, 120).applyTo(field);
        field.setText(text);
        field.setSelection(field.getCharCount());
        field.addListener(SWT.Modify, typed -> text = field.getText());
        field.addListener(SWT.Traverse, key -> key.doit |= key.detail == SWT.TRAVERSE_TAB_NEXT);
    }
}
