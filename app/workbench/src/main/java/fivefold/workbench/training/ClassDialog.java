package fivefold.workbench.training;

import fivefold.game.notation.Notation;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.study.lessons.ClassResults;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.TitledDialog;
import fivefold.workbench.ui.ValueTable;
import fivefold.workbench.ui.Widgets;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** Who in a class did what, and which questions it failed. */
final class ClassDialog extends TitledDialog {
    private static final Messages TEXT = Messages.of(ClassDialog.class);
    private static final int WIDTH = 900;
    private static final int HEIGHT = 170;
    private static final int MOVES_NAMED = 4;

    private final ClassResults results;
    private final List<String> faults;

    ClassDialog(ClassResults results, List<String> faults) {
        super(TEXT.get("class.title"), TEXT.get("close"));
        this.results = results;
        this.faults = faults;
    }

    @Override
    protected void fill(Composite area) {
        long pupils =
                results.work().stream().map(ClassResults.Work::pupil).distinct().count();
        Forms.paragraph(area, "class-size", TEXT.get("class.work", pupils)).setFont(Widgets.bold());
        table(
                area,
                "class-work",
                results.work(),
                List.of(
                        ValueTable.Column.wide(TEXT.get("class.pupil"), ClassResults.Work::pupil),
                        ValueTable.Column.wide(TEXT.get("class.lesson"), ClassResults.Work::lesson),
                        ValueTable.Column.narrow(
                                TEXT.get("class.answered"),
                                12,
                                work -> TEXT.get("class.of", work.answered(), work.questions())),
                        ValueTable.Column.narrow(TEXT.get("class.unaided"), 12, ClassResults.Work::unaided),
                        ValueTable.Column.narrow(TEXT.get("class.solved"), 10, ClassResults.Work::solved),
                        ValueTable.Column.narrow(
                                TEXT.get("class.last"),
                                13,
                                work -> LocalDate.ofInstant(work.last(), ZoneId.systemDefault()))));
        Forms.paragraph(area, "class-failed", TEXT.get("class.questions")).setFont(Widgets.bold());
        table(
                area,
                "class-questions",
                results.questions(),
                List.of(
                        ValueTable.Column.wide(TEXT.get("class.lesson"), ClassResults.Difficulty::lesson),
                        ValueTable.Column.wide(TEXT.get("class.question"), ClassResults.Difficulty::title),
                        ValueTable.Column.narrow(
                                TEXT.get("class.failed"),
                                10,
                                question ->
                                        TEXT.get("class.of", question.failed().size(), question.asked())),
                        ValueTable.Column.narrow(
                                TEXT.get("class.tried"),
                                16,
                                question -> Notation.spaced(question.wrongMoves().stream()
                                        .limit(MOVES_NAMED)
                                        .toList())),
                        ValueTable.Column.wide(TEXT.get("class.who"), question -> Words.list(question.failed()))));
        if (!faults.isEmpty()) {
            Text list = Widgets.name(
                    new Text(area, SWT.MULTI | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL | SWT.BORDER),
                    "class-faults",
                    TEXT.get("class.faults"));
            list.setText(TEXT.get("class.faults") + "\n" + String.join("\n", faults));
            GridDataFactory.fillDefaults().hint(WIDTH, 3 * list.getLineHeight()).applyTo(list);
        }
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, IDialogConstants.OK_ID, TEXT.get("close"), true);
    }

    private static <T> void table(Composite area, String id, List<T> rows, List<ValueTable.Column<T>> columns) {
        ValueTable<T> table = new ValueTable<>(area, SWT.BORDER, id, TEXT.get("class.title"), columns);
        GridDataFactory.fillDefaults().grab(true, true).hint(WIDTH, HEIGHT).applyTo(table.control());
        table.show(rows);
    }
}
