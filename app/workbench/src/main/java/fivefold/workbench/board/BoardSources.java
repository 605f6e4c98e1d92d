package fivefold.workbench.board;

import fivefold.scene.BoardState;
import fivefold.scene.Scores;
import fivefold.session.analysis.AnalysisService;
import fivefold.session.atlas.AtlasService;
import fivefold.session.board.BoardPicture;
import fivefold.session.board.DiagramSource;
import fivefold.session.board.Overlays;
import fivefold.session.looks.Looks;
import fivefold.session.proof.ProofBoard;
import fivefold.session.proof.Proofs;
import fivefold.session.records.Document;
import fivefold.session.records.Pointing;
import fivefold.session.records.Tool;
import fivefold.session.solver.SolverAnswer;
import fivefold.session.solver.SolverService;
import jakarta.inject.Inject;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.jspecify.annotations.Nullable;

/** What a board draws beside its own record. */
@Creatable
public record BoardSources(
        AnalysisService analysisService,
        Pointing pointing,
        SolverService solverService,
        Overlays overlays,
        Looks looks,
        Proofs proofs,
        AtlasService atlas) {
    @Inject
    public BoardSources {}

    public DiagramSource diagramOf(Document document) {
        return new DiagramSource(document, stateOf(document), answerOn(document));
    }

    BoardState stateOf(Document document) {
        ProofBoard proofBoard = proofs.board();
        return BoardPicture.stateOf(
                document,
                proofBoard.showsSearch(document) || atlas.covers(document)
                        ? Scores.none(document.position().toMove())
                        : analysisService.scores(document),
                proofBoard.marksOf(document),
                overlays.shown(),
                looks.present().surface());
    }

    /** The solver's answer, if it has the board to itself. */
    @Nullable
    SolverAnswer answerOn(Document document) {
        SolverAnswer answer = solverService.answerFor(document);
        return answer != null && answer.coversBoard() && document.tools().inHand() == Tool.PLAY ? answer : null;
    }
}
