package fivefold.workbench.solve;

import fivefold.engine.solver.Proof;
import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.text.Messages;
import fivefold.session.events.Notices;
import fivefold.session.records.Document;
import fivefold.session.records.Editor;
import fivefold.session.solver.SolverAnswer;
import fivefold.session.solver.SolverQuestion;
import fivefold.session.solver.SolverService;
import fivefold.study.edit.Branch;
import fivefold.study.edit.LibraryEdit;
import fivefold.workbench.ui.AnswerStrip;
import fivefold.workbench.ui.Widgets;
import java.util.List;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/** The strip below a board that gives the solver's answer, and offers to add a proof to the record. */
public final class AnswerBar {
    private static final Messages TEXT = Messages.of(AnswerBar.class);

    private final Document document;
    private final SolverService solverService;
    private final Editor editor;
    private final Notices notices;
    private final AnswerStrip strip;
    private final Button addLine;
    private final Button addProof;
    private final Button stop;

    public AnswerBar(
            Composite parent,
            Document document,
            SolverService solverService,
            Editor editor,
            Notices notices,
            Runnable focusBoard) {
        this.document = document;
        this.solverService = solverService;
        this.editor = editor;
        this.notices = notices;
        strip = new AnswerStrip(parent, "solver", TEXT.get("answer"), focusBoard);
        addLine = strip.button(TEXT.get("addLine"), () -> add(false));
        addProof = strip.button(TEXT.get("addProof"), () -> add(true));
        stop = strip.button(TEXT.get("stop"), solverService::stop);
        strip.button(TEXT.get("close"), solverService::dismiss);
        Widgets.listen(stop, solverService.changed(), this::refresh);
        refresh();
    }

    private void refresh() {
        SolverAnswer answer = solverService.answerFor(document);
        if (answer == null) {
            strip.hide();
        } else {
            Proof proof = answer.proof();
            strip.show(answer.text(), answer.searching());
            Widgets.show(stop, answer.searching());
            Widgets.show(addLine, proof != null);
            Widgets.show(addProof, proof != null);
            addProof.setToolTipText(proof == null ? "" : TEXT.get("addProof.tip", proof.size()));
        }
    }

    private void add(boolean whole) {
        SolverAnswer answer = solverService.answerFor(document);
        Proof proof = answer == null ? null : answer.proof();
        if (answer == null || proof == null) {
            return;
        }
        Position start = answer.question().attackIn(answer.position());
        Chapter attack = whole ? proof.chapterFrom(start) : Chapter.ofLine(start, proof.line());
        Chapter moves = answer.question() != SolverQuestion.THREAT
                ? attack
                : Chapter.of(answer.position())
                        .withRoot(Node.EMPTY_ROOT.withChildren(List.of(
                                Node.of(Move.PASS, Notes.NONE, attack.root().children()))));
        Branch branch = new Branch(moves, 0, document.place().symmetry().inverse());
        editor.bringIn(document, new LibraryEdit.PasteBranch(document.source().cursor(), branch), added -> {
            solverService.dismiss();
            notices.inform(added.report().get(0));
        });
    }
}
