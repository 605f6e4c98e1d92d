package fivefold.workbench.roster;

import fivefold.game.text.Messages;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.TitledDialog;
import fivefold.workbench.ui.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;

/** Takes the codes that pupils have sent from a web lesson. */
final class CodesDialog extends TitledDialog {
    private static final Messages TEXT = Messages.of(CodesDialog.class);
    private static final int WIDTH = 70;
    private static final int LINES = 10;
    private static final int MOST_CHARACTERS = 100_000;

    private String pasted = "";

    private CodesDialog() {
        super(TEXT.get("codes.title"), TEXT.get("codes.read"));
    }

    /** Null if the user cancels. */
    static @Nullable String ask() {
        CodesDialog dialog = new CodesDialog();
        return dialog.open() == OK ? dialog.pasted : null;
    }

    @Override
    protected void fill(Composite area) {
        Forms.stretch(Forms.paragraph(area, "codes-note", TEXT.get("codes.note")), Widgets.widthOf(area, WIDTH));
        Text codes = Widgets.name(
                new Text(area, SWT.MULTI | SWT.BORDER | SWT.V_SCROLL | SWT.H_SCROLL), "codes", TEXT.get("codes.title"));
        codes.setTextLimit(MOST_CHARACTERS);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(Widgets.widthOf(codes, WIDTH), LINES * codes.getLineHeight())
                .applyTo(codes);
        codes.addListener(SWT.Modify, event -> pasted = codes.getText());
    }
}
