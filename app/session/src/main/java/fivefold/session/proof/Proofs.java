package fivefold.session.proof;

import fivefold.prover.verify.Verification;
import fivefold.session.analysis.AnalysisService;
import fivefold.session.events.Notices;
import fivefold.session.records.OpenRecords;
import fivefold.session.settings.Settings;
import fivefold.session.solver.SolverService;
import fivefold.session.tasks.Scheduler;
import fivefold.study.proof.ProofStorage;
import java.util.function.Consumer;

/** Puts proving, verifying and what is shown of them together. */
public final class Proofs implements AutoCloseable {
    private final ProofRunner runner;
    private final VerifyService verifyService;
    private final Verdicts verdicts;
    private final ProofQueue queue;
    private final ProofBoard board;
    private final SolverProofs solverProofs;

    public Proofs(
            OpenRecords openRecords,
            Settings settings,
            Scheduler scheduler,
            Notices notices,
            AnalysisService analysisService,
            SolverService solverService,
            ProofStorage storage) {
        runner = new ProofRunner(
                scheduler, storage, () -> analysisService.engines().get(0));
        ProofContext context = ProofContext.of(openRecords, scheduler, notices, runner);
        verifyService = new VerifyService(context);
        verdicts = new Verdicts(verifyService);
        ProofFollower follower = new ProofFollower(context, verdicts, analysisService, solverService);
        Consumer<Verification> proven = proof -> {
            follower.keep(proof, proof.claim().position());
            verdicts.add(proof);
        };
        queue = new ProofQueue(context, settings, proven);
        board = new ProofBoard(queue, verdicts, settings);
        solverProofs = new SolverProofs(context, solverService, proven);
    }

    public ProofQueue queue() {
        return queue;
    }

    public VerifyService verifyService() {
        return verifyService;
    }

    public Verdicts verdicts() {
        return verdicts;
    }

    public ProofBoard board() {
        return board;
    }

    public SolverProofs solverProofs() {
        return solverProofs;
    }

    /** Stops all work, and waits for it to be stored. The queue stays as it is, for the next start. */
    @Override
    public void close() {
        runner.close();
    }
}
