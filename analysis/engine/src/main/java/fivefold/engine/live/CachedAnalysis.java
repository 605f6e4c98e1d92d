package fivefold.engine.live;

import fivefold.engine.Request;
import fivefold.game.Symmetry;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What was known of a position when it was asked for, turned to lie as that position does. */
public final class CachedAnalysis {
    private final Knowledge knowledge;
    private final Symmetry toCanonical;
    private final int size;

    CachedAnalysis(Knowledge knowledge, Symmetry toCanonical, int size) {
        this.knowledge = knowledge;
        this.toCanonical = toCanonical;
        this.size = size;
    }

    /**
     * The deepest result, corrected by what is proven. A position that is decided without a search has an evaluation
     * of no nodes.
     *
     * @param lines how many are wanted, which saves turning hundreds of variations for a caller that needs one
     */
    public @Nullable Evaluation evaluation(Scope scope, int lines) {
        Evaluation found = scope == Scope.BEST_FEW ? knowledge.deep() : knowledge.survey();
        found = found == null ? knowledge.outdated().get(scope) : found;
        ProvenMove verdict = knowledge.verdict();
        if (found == null && verdict != null && scope == Scope.BEST_FEW && knowledge.survey() == null) {
            found = ArchivedParts.unsearched(List.of(verdict));
        }
        return found == null ? null : shown(found, lines);
    }

    /** Another evaluation of the position, corrected by what is proven; null if that leaves it no move to offer. */
    public @Nullable Evaluation correct(Evaluation other) {
        return shown(other.transformed(toCanonical, size), Request.ALL_LINES);
    }

    /** The moves that were found to lose by looking at where they lead, the longest defence first. */
    public List<Candidate> refuted() {
        return losingLines(knowledge.moves().values().stream());
    }

    /** The refuted moves that the engine need not look at again. */
    List<Candidate> settled() {
        return knowledge.verdict() != null
                ? List.of()
                : losingLines(knowledge.moves().values().stream().filter(proof -> !proof.quoted()));
    }

    @Nullable
    ProvenMove verdict() {
        ProvenMove verdict = knowledge.verdict();
        return verdict == null ? null : verdict.transformed(toCanonical.inverse(), size);
    }

    private List<Candidate> losingLines(Stream<ProvenMove> proofs) {
        return proofs.filter(proof -> !proof.isWin())
                .map(proof -> proof.line().transformed(toCanonical.inverse(), size))
                .sorted(Knowledge.BEST_FIRST.thenComparing(Candidate::move))
                .toList();
    }

    private @Nullable Evaluation shown(Evaluation canonical, int lines) {
        Evaluation corrected = knowledge.correct(canonical);
        return corrected == null ? null : corrected.limitedTo(lines).transformed(toCanonical.inverse(), size);
    }
}
