package fivefold.workbench.roster;

import fivefold.game.notation.Notation;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.session.looks.Look;
import fivefold.study.lessons.ClassResults;
import fivefold.study.lessons.Roster;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.PositionCanvas;
import fivefold.workbench.ui.TitledDialog;
import fivefold.workbench.ui.ValueTable;
import fivefold.workbench.ui.Widgets;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Who in a class did what, and which questions it failed, with the chosen one on a board. */
final class ClassDialog extends TitledDialog {
    private static final Messages TEXT = Messages.of(ClassDialog.class);
    private static final int WIDTH = 980;
    private static final int HEIGHT = 150;
    private static final int BOARD = 270;
    private static final int MOVES_NAMED = 4;

    private final Shown shown;
    private final Look look;
    private final Map<String, Consumer<List<String>>> buttons = new LinkedHashMap<>();
    private Supplier<List<String>> chosenPupils = List::of;

    /** All that the dialog shows, worked out beforehand. {@code positions} has those of the questions that are known. */
    record Shown(ClassResults results, Map<ClassResults.Difficulty, Roster.Asked> positions, List<String> faults) {}

    ClassDialog(String title, Shown shown, Look look) {
        super(title, TEXT.get("close"));
        this.shown = shown;
        this.look = look;
    }

    /** A button that closes the dialog. Its action is given the selected pupils. */
    ClassDialog offering(String label, Consumer<List<String>> action) {
        buttons.put(label, action);
        return this;
    }

    @Override
    protected void fill(Composite area) {
        List<ClassResults.Work> work = shown.results.work();
        long pupils = work.stream().map(ClassResults.Work::pupil).distinct().count();
        Forms.stretch(Forms.paragraph(area, "class-size", TEXT.get("class.work", pupils)), WIDTH)
                .setFont(Widgets.bold());
        ValueTable<ClassResults.Work> table = table(
                area,
                "class-work",
                work,
                List.of(
                        ValueTable.Column.wide(TEXT.get("class.pupil"), ClassResults.Work::pupil),
                        ValueTable.Column.narrow(
                                TEXT.get("class.last"),
                                13,
                                row -> LocalDate.ofInstant(row.last(), ZoneId.systemDefault())),
                        ValueTable.Column.wide(TEXT.get("class.lesson"), ClassResults.Work::lesson),
                        ValueTable.Column.narrow(
                                TEXT.get("class.answered"),
                                13,
                                row -> TEXT.get("class.of", row.answered(), row.questions())),
                        ValueTable.Column.narrow(TEXT.get("class.unaided"), 12, ClassResults.Work::unaided),
                        ValueTable.Column.narrow(TEXT.get("class.solved"), 10, ClassResults.Work::solved)));
        GridDataFactory.fillDefaults().grab(true, true).hint(WIDTH, HEIGHT).applyTo(table.control());
        chosenPupils =
                () -> table.selected().stream().map(ClassResults.Work::pupil).toList();
        Forms.stretch(Forms.paragraph(area, "class-failed", TEXT.get("class.questions")), WIDTH)
                .setFont(Widgets.bold());
        addQuestions(area);
        if (!shown.faults.isEmpty()) {
            Text list = Widgets.name(
                    new Text(area, SWT.MULTI | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL | SWT.BORDER),
                    "class-faults",
                    TEXT.get("class.faults"));
            list.setText(TEXT.get("class.faults") + "\n" + String.join("\n", shown.faults));
            GridDataFactory.fillDefaults().hint(WIDTH, 3 * list.getLineHeight()).applyTo(list);
        }
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        int id = IDialogConstants.CLIENT_ID;
        for (Map.Entry<String, Consumer<List<String>>> button : buttons.entrySet()) {
            createButton(parent, id++, button.getKey(), false).addListener(SWT.Selection, event -> {
                List<String> pupils = chosenPupils.get();
                close();
                Widgets.post(event.display, () -> button.getValue().accept(pupils));
            });
        }
        createButton(parent, IDialogConstants.OK_ID, TEXT.get("close"), true);
    }

    private void addQuestions(Composite area) {
        Composite halves = new Composite(area, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(12, 4).applyTo(halves);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(halves);
        List<ClassResults.Difficulty> questions = shown.results.questions();
        ValueTable<ClassResults.Difficulty> table = table(
                halves,
                "class-questions",
                questions,
                List.of(
                        ValueTable.Column.wide(TEXT.get("class.lesson"), ClassResults.Difficulty::lesson),
                        ValueTable.Column.wide(TEXT.get("class.question"), ClassResults.Difficulty::title),
                        ValueTable.Column.narrow(
                                TEXT.get("class.failed"),
                                9,
                                question ->
                                        TEXT.get("class.of", question.failed().size(), question.asked())),
                        ValueTable.Column.narrow(
                                TEXT.get("class.tried"),
                                14,
                                question -> Notation.spaced(question.wrongMoves().stream()
                                        .limit(MOVES_NAMED)
                                        .toList())),
                        ValueTable.Column.wide(TEXT.get("class.who"), question -> Words.list(question.failed()))));
        GridDataFactory.fillDefaults().grab(true, true).span(1, 2).hint(0, 0).applyTo(table.control());
        PositionCanvas board = new PositionCanvas(halves, "class-board", TEXT.get("class.question"), look, BOARD);
        Label caption = Forms.paragraph(halves, "class-caption", "");
        GridDataFactory.fillDefaults().hint(BOARD, SWT.DEFAULT).applyTo(caption);
        Consumer<ClassResults.Difficulty> showing = question -> {
            Roster.Asked asked = shown.positions.get(question);
            if (asked == null) {
                board.clear();
            } else {
                board.show(asked.position(), List.of(), asked.marks(question.wrongMoves()));
            }
            Widgets.setText(
                    caption,
                    asked == null
                            ? TEXT.get("class.unknown")
                            : TEXT.get("class.legend", Words.of(asked.position().toMove()), asked.answer()));
        };
        table.onSelect(showing);
        table.control().select(0);
        questions.stream().findFirst().ifPresent(showing);
    }

    private static <T> ValueTable<T> table(
            Composite area, String id, List<T> rows, List<ValueTable.Column<T>> columns) {
        ValueTable<T> table = new ValueTable<>(area, SWT.BORDER, id, TEXT.get("class.title"), columns);
        table.show(rows);
        return table;
    }
}
