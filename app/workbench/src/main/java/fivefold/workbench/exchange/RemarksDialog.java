package fivefold.workbench.exchange;

import fivefold.game.text.Messages;
import fivefold.records.files.Counts;
import fivefold.session.files.Export;
import fivefold.workbench.ui.TitledDialog;
import fivefold.workbench.ui.Widgets;
import java.util.List;
import java.util.Objects;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;

/** Lists what was guessed, left out or broken in a file. There may be a hundred such remarks, and they can be copied. */
public final class RemarksDialog extends TitledDialog {
    private static final Messages TEXT = Messages.of(RemarksDialog.class);
    private static final int WIDTH = 560;
    private static final int TALLEST = 260;

    private final String lead;
    private final List<String> remarks;
    private final boolean question;

    private RemarksDialog(String title, String lead, List<String> remarks, @Nullable String action) {
        super(title, Objects.requireNonNullElse(action, IDialogConstants.OK_LABEL));
        this.lead = lead;
        this.remarks = remarks;
        this.question = action != null;
    }

    public static void tell(String name, List<String> warnings) {
        new RemarksDialog(TEXT.get("remarks.title"), TEXT.get("remarks.lead", name), warnings, null).open();
    }

    /** The outcome of some work, with what went wrong in it. */
    public static void list(String title, String outcome, List<String> remarks) {
        new RemarksDialog(title, outcome, remarks, null).open();
    }

    /** Whether the user wants what could be read of a damaged file. */
    public static boolean offerPart(String name, List<String> damage, Counts part) {
        String lead = TEXT.get("damaged.lead", name, part.games(), part.moves());
        return new RemarksDialog(TEXT.get("damaged.title"), lead, damage, TEXT.get("damaged.open")).open() == OK;
    }

    @Override
    protected void fill(Composite area) {
        Label heading = new Label(area, SWT.WRAP);
        heading.setText(Widgets.literal(lead));
        GridDataFactory.fillDefaults().hint(WIDTH, SWT.DEFAULT).applyTo(heading);
        Text list = Widgets.name(
                new Text(area, SWT.MULTI | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL | SWT.BORDER), "remarks", lead);
        list.setText(remarks.size() == 1 ? remarks.get(0) : Export.bulleted(remarks));
        int height = list.computeSize(WIDTH - 40, SWT.DEFAULT).y + list.getLineHeight();
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(WIDTH, Math.min(TALLEST, height))
                .applyTo(list);
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        if (question) {
            super.createButtonsForButtonBar(parent);
        } else {
            createButton(parent, IDialogConstants.OK_ID, IDialogConstants.OK_LABEL, true);
        }
        getButton(IDialogConstants.OK_ID).setFocus();
    }
}
