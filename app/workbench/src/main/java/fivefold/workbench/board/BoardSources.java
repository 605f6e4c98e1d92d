package fivefold.workbench.board;

import fivefold.session.analysis.AnalysisService;
import fivefold.session.board.Overlays;
import fivefold.session.looks.Looks;
import fivefold.session.proof.Proofs;
import fivefold.session.records.Pointing;
import fivefold.session.solver.SolverService;
import jakarta.inject.Inject;
import org.eclipse.e4.core.di.annotations.Creatable;

/** What a board draws beside its own record. */
@Creatable
record BoardSources(
        AnalysisService analysisService,
        Pointing pointing,
        SolverService solverService,
        Overlays overlays,
        Looks looks,
        Proofs proofs) {
    @Inject
    BoardSources {}
}
