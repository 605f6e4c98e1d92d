package fivefold.session.proof;

import fivefold.game.Position;
import fivefold.prover.verify.Verification;
import fivefold.scene.ProofMark;
import fivefold.session.analysis.AnalysisService;
import fivefold.session.records.Document;
import fivefold.session.solver.SolverQuestion;
import fivefold.session.solver.SolverService;
import fivefold.study.edit.Snapshot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Follows the user through proofs. A proven position goes into the kept analysis as it is shown, and after a defence
 * that the proof has folded away the solver shows the answer. For the UI thread.
 */
final class ProofFollower {
    private final ProofContext context;
    private final Verdicts verdicts;
    private final AnalysisService analysisService;
    private final SolverService solverService;

    /** Nothing is done twice while the board stays on one position. */
    private @Nullable Position served;

    ProofFollower(
            ProofContext context, Verdicts verdicts, AnalysisService analysisService, SolverService solverService) {
        this.context = context;
        this.verdicts = verdicts;
        this.analysisService = analysisService;
        this.solverService = solverService;
        context.openRecords().changed().listen(this::follow);
        verdicts.changed().listen(this::follow);
    }

    /** Keeps the line of a proven position. */
    void keep(Verification proof, Position position) {
        context.scheduler()
                .start("proven lines", progress -> ProvenLines.from(proof, position))
                .onResult(analysisService::keepProofs);
    }

    private void follow() {
        Document document = context.openRecords().active();
        Position position = document.position();
        if (position.equals(served)) {
            return;
        }
        served = null;
        List<Verification> sources = position.outcome() == null ? verdicts.sourcesFor(document) : List.of();
        Verification proof = sources.stream()
                .filter(source -> source.pliesFrom(position) > 0)
                .findFirst()
                .orElse(null);
        if (proof != null) {
            served = position;
            keep(proof, position);
        } else if (!sources.isEmpty() && followsLostDefence(sources, document.now())) {
            served = position;
            solverService.ask(document, SolverQuestion.VCT);
        }
    }

    private static boolean followsLostDefence(List<Verification> sources, Snapshot now) {
        if (now.path().isRoot()) {
            return false;
        }
        Position before = now.at(now.path().parent()).position();
        return Verdicts.markOf(sources, before, now.node().move()) instanceof ProofMark.Proven proven
                && proven.winner() != before.toMove();
    }
}
