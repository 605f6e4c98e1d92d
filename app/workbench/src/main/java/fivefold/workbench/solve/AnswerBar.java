package fivefold.workbench.solve;

import fivefold.engine.solver.Proof;
import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.edit.Branch;
import fivefold.game.edit.Imported;
import fivefold.game.edit.LibraryEdit;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.text.Messages;
import fivefold.workbench.desk.Document;
import fivefold.workbench.desk.Notices;
import fivefold.workbench.ui.Editing;
import fivefold.workbench.ui.Widgets;
import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ProgressBar;

/** The strip below a board that gives the solver's answer, and offers to add a proof to the record. */
public final class AnswerBar {
    private static final Messages TEXT = Messages.of(AnswerBar.class);

    private final Document document;
    private final Solving solving;
    private final Editing editing;
    private final Notices notices;
    private final Composite strip;
    private final Label text;
    private final ProgressBar busy;
    private final Button addLine;
    private final Button addProof;
    private final Button stop;

    public AnswerBar(
            Composite parent,
            Document document,
            Solving solving,
            Editing editing,
            Notices notices,
            Runnable focusBoard) {
        this.document = document;
        this.solving = solving;
        this.editing = editing;
        this.notices = notices;
        strip = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(6)
                .margins(10, 6)
                .spacing(6, 0)
                .applyTo(strip);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(strip);
        text = Widgets.name(new Label(strip, SWT.WRAP), "solver", TEXT.get("answer"));
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(100, SWT.DEFAULT)
                .applyTo(text);
        busy = new ProgressBar(strip, SWT.INDETERMINATE);
        GridDataFactory.swtDefaults().applyTo(busy);
        addLine = button("addLine", () -> add(false), focusBoard);
        addProof = button("addProof", () -> add(true), focusBoard);
        stop = button("stop", solving::stop, focusBoard);
        button("close", solving::dismiss, focusBoard);
        Widgets.listen(strip, solving.changed(), this::refresh);
        refresh();
    }

    private Button button(String key, Runnable action, Runnable focusBoard) {
        Button button = new Button(strip, SWT.PUSH);
        button.setText(TEXT.get(key));
        GridDataFactory.swtDefaults().applyTo(button);
        button.addListener(SWT.Selection, event -> {
            focusBoard.run();
            action.run();
        });
        return button;
    }

    private void refresh() {
        Answer answer = solving.answerFor(document);
        Widgets.show(strip, answer != null);
        Widgets.show(busy, answer != null && answer.searching());
        if (answer != null) {
            Proof proof = answer.proof();
            Widgets.setText(text, answer.text());
            Widgets.show(stop, answer.searching());
            Widgets.show(addLine, proof != null);
            Widgets.show(addProof, proof != null);
            addProof.setToolTipText(proof == null ? "" : TEXT.get("addProof.tip", proof.size()));
        }
    }

    private void add(boolean whole) {
        Answer answer = solving.answerFor(document);
        Proof proof = answer == null ? null : answer.proof();
        if (answer == null || proof == null) {
            return;
        }
        Position start = answer.question().attackIn(answer.position());
        Chapter attack = whole ? proof.chapterFrom(start) : Chapter.ofLine(start, proof.line());
        Chapter moves = answer.question() != Question.THREAT
                ? attack
                : Chapter.of(answer.position())
                        .withRoot(Node.EMPTY_ROOT.withChildren(List.of(
                                Node.of(Move.PASS, Notes.NONE, attack.root().children()))));
        Branch branch = new Branch(moves, 0, document.place().symmetry().inverse());
        Imported added = editing.bringIn(
                document, new LibraryEdit.PasteBranch(document.source().cursor(), branch));
        if (added != null) {
            solving.dismiss();
            notices.inform(added.report().get(0));
        }
    }
}
