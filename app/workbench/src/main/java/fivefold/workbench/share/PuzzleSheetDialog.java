package fivefold.workbench.share;

import fivefold.game.text.Messages;
import fivefold.session.training.PuzzleService;
import fivefold.workbench.ui.TitledDialog;
import fivefold.workbench.ui.Widgets;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;

/** Asks which puzzles to print, and how many. */
final class PuzzleSheetDialog extends TitledDialog {
    private static final Messages TEXT = Messages.of(PuzzleSheetDialog.class);
    /** Three pages, and two of answers. */
    private static final int USUAL_COUNT = 12;

    private static final int MOST = 9999;

    private final List<PuzzleService.NamedSet> sets;
    private int chosen;
    private int count = USUAL_COUNT;

    PuzzleSheetDialog(List<PuzzleService.NamedSet> sets) {
        super(TEXT.get("worksheet.title"), TEXT.get("puzzles.save"));
        this.sets = sets;
    }

    PuzzleService.NamedSet set() {
        return sets.get(chosen);
    }

    int count() {
        return count;
    }

    @Override
    protected void fill(Composite form) {
        ((GridLayout) form.getLayout()).numColumns = 2;
        new Label(form, SWT.NONE).setText(TEXT.get("puzzles.set"));
        Combo names = Widgets.name(new Combo(form, SWT.READ_ONLY), "sheet-set", TEXT.get("puzzles.set"));
        sets.forEach(set -> names.add(set.name()));
        names.select(chosen);
        names.addListener(SWT.Selection, event -> chosen = names.getSelectionIndex());
        new Label(form, SWT.NONE).setText(TEXT.get("puzzles.count"));
        Spinner number = Widgets.name(new Spinner(form, SWT.BORDER), "sheet-count", TEXT.get("puzzles.count"));
        number.setValues(count, 1, MOST, 0, 1, USUAL_COUNT);
        number.addListener(SWT.Modify, event -> count = number.getSelection());
    }
}
