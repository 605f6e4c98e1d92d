package fivefold.workbench.solve;

import fivefold.engine.solver.Proof;
import fivefold.game.text.Messages;
import fivefold.session.proof.SolverProofs;
import fivefold.session.records.Document;
import fivefold.session.solver.SolverAnswer;
import fivefold.session.solver.SolverService;
import fivefold.workbench.ui.AnswerStrip;
import fivefold.workbench.ui.Widgets;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/** The strip beside a board that gives the solver's answer, and offers to add a proof to the record. */
public final class AnswerBar {
    private static final Messages TEXT = Messages.of(AnswerBar.class);

    private final Document document;
    private final SolverService solverService;

    private final AnswerStrip strip;
    private final Button addLine;
    private final Button addProof;
    private final Button stop;

    public AnswerBar(
            Composite parent,
            Document document,
            SolverService solverService,
            SolverProofs solverProofs,
            Runnable focusBoard) {
        this.document = document;
        this.solverService = solverService;

        strip = new AnswerStrip(parent, "solver", TEXT.get("answer"), focusBoard);
        addLine = strip.button(TEXT.get("addLine"), () -> solverProofs.addLine(document));
        addProof = strip.button(TEXT.get("addProof"), () -> solverProofs.addProof(document));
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

            Widgets.show(stop, answer.searching());
            Widgets.show(addLine, proof != null);
            Widgets.show(addProof, proof != null);
            addProof.setToolTipText(proof == null ? "" : TEXT.get("addProof.tip", proof.size()));
            strip.show(answer.text(), answer.searching());
        }
    }
}
