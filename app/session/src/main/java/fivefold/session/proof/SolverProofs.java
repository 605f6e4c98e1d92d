package fivefold.session.proof;

import fivefold.engine.solver.Proof;
import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.prover.search.Prover;
import fivefold.prover.verify.Verification;
import fivefold.prover.verify.Verifier;
import fivefold.prover.words.ProofWords;
import fivefold.session.records.Document;
import fivefold.session.solver.SolverAnswer;
import fivefold.session.solver.SolverQuestion;
import fivefold.session.solver.SolverService;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Adds the solver's wins to a record. A whole proof is verified first, and leaves distances and a verdict as the prover's do. */
public final class SolverProofs {
    private static final Messages TEXT = Messages.of(SolverProofs.class);

    /** Written out as a tree, a proof can be vast. Of such a one the verifier gets the main line, and finds the rest again. */
    private static final int MOST_MOVES = 500_000;

    private final ProofContext context;
    private final SolverService solverService;
    private final Consumer<Verification> proven;

    private record Checked(Verification verification, Node tree) {}

    SolverProofs(ProofContext context, SolverService solverService, Consumer<Verification> proven) {
        this.context = context;
        this.solverService = solverService;
        this.proven = proven;
    }

    public void addLine(Document document) {
        withProof(
                document,
                (line, proof) -> add(
                        document,
                        line,
                        Node.EMPTY_ROOT.withChildren(Node.chain(proof.line())),
                        TEXT.get("label.addLine"),
                        ""));
    }

    public void addProof(Document document) {
        String label = TEXT.get("label.addProof");
        withProof(
                document,
                (line, proof) -> context.runner()
                        .run(label, (means, stop) -> check(line.position(), proof, means, stop))
                        .onResult(checked -> {
                            if (checked.verification.status() == Verification.Status.PROVEN) {
                                proven.accept(checked.verification);
                            }
                            add(document, line, checked.tree, label, ProofWords.of(checked.verification));
                        }));
    }

    private static Checked check(Position start, Proof proof, Prover.Means means, BooleanSupplier stop) {
        Chapter chapter = proof.size() <= MOST_MOVES ? proof.chapterFrom(start) : Chapter.ofLine(start, proof.line());
        Verification found = Verifier.verify(
                new Verifier.Claim(chapter, NodePath.ROOT, start.toMove()),
                means.storage(),
                means.threads(),
                sofar -> {},
                stop);
        if (stop.getAsBoolean()) {
            throw new CancellationException();
        }
        return new Checked(found, found.status() == Verification.Status.PROVEN ? found.pruned() : chapter.root());
    }

    /** A threat is a win after a pass. */
    private void withProof(Document document, BiConsumer<RecordLine, Proof> action) {
        SolverAnswer answer = solverService.answerFor(document);
        Proof proof = answer == null ? null : answer.proof();
        if (answer != null && proof != null) {
            List<Move> moves = new ArrayList<>(document.now().moves());
            if (answer.question() == SolverQuestion.THREAT) {
                moves.add(Move.PASS);
            }
            solverService.dismiss();
            action.accept(RecordLine.of(document).withMoves(moves), proof);
        }
    }

    private void add(Document document, RecordLine line, Node tree, String label, String verdict) {
        if (!context.visits().canEdit(document)) {
            context.notices().inform(TEXT.get("solver.later"));
        }
        context.edits()
                .add(new ProofEdits.Addition(
                        document,
                        line,
                        tree,
                        label,
                        moves -> context.notices().inform(Words.sentences(TEXT.get("solver.added", moves), verdict))));
    }
}
