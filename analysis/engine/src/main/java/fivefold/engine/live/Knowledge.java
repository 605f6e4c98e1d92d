package fivefold.engine.live;

import fivefold.game.Point;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Score;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one position. An evaluation begins with a lost move only if every move is lost, and everything
 * here both relies on that and keeps it true.
 *
 * @param deep the search of the best few moves, as the engine gave it
 * @param survey the search of every point, as the engine gave it
 * @param moves the moves that were decided elsewhere than in those searches
 * @param lost the longest defence, once it is shown that no move holds
 * @param outdated estimates by other weights, which only stand in for a search by the present ones
 */
record Knowledge(
        @Nullable Evaluation deep,
        @Nullable Evaluation survey,
        Map<Point, ProvenMove> moves,
        @Nullable ProvenMove lost,
        Map<Scope, Evaluation> outdated) {
    static final Knowledge NONE = new Knowledge(null, null, Map.of(), null, Map.of());

    /** Stable, so equal lines keep the engine's order. */
    static final Comparator<Candidate> BEST_FIRST =
            Comparator.comparing(Candidate::score).reversed();

    static Knowledge of(Evaluation evaluation, Scope scope) {
        return scope == Scope.BEST_FEW
                ? new Knowledge(evaluation, null, Map.of(), null, Map.of())
                : new Knowledge(null, evaluation, Map.of(), null, Map.of());
    }

    static Knowledge ofMoves(Stream<ProvenMove> proofs) {
        return new Knowledge(
                null,
                null,
                proofs.collect(Collectors.toMap(ProvenMove::move, proof -> proof, ProvenMove::or)),
                null,
                Map.of());
    }

    static Knowledge ofLoss(@Nullable ProvenMove longestDefence) {
        return new Knowledge(null, null, Map.of(), longestDefence, Map.of());
    }

    /** A proof is never outdated. */
    static Knowledge ofOtherWeights(Evaluation evaluation, Scope scope) {
        return verdictOf(evaluation) != null
                ? of(evaluation, scope)
                : new Knowledge(null, null, Map.of(), null, Map.of(scope, evaluation));
    }

    /** The best of both. No proof is given up, and no evaluation for a shallower one while it has a move to offer. */
    Knowledge merge(Knowledge news) {
        Map<Point, ProvenMove> proofs = new HashMap<>(moves);
        news.moves.forEach((move, proof) -> proofs.merge(move, proof, ProvenMove::or));
        Map<Scope, Evaluation> standIns = new HashMap<>(outdated);
        news.outdated.forEach((scope, other) ->
                standIns.merge(scope, other, (known, fresh) -> known.supersedes(fresh) ? known : fresh));
        return new Knowledge(
                deeper(deep, news.deep, proofs),
                deeper(survey, news.survey, proofs),
                proofs,
                ProvenMove.better(lost, news.lost),
                standIns);
    }

    /** The quickest win, or the longest defence if every move loses; null while the position is open. */
    @Nullable
    ProvenMove verdict() {
        ProvenMove verdict = ProvenMove.better(ProvenMove.better(verdictOf(deep), verdictOf(survey)), lost);
        for (ProvenMove proof : moves.values()) {
            verdict = proof.isWin() ? ProvenMove.better(verdict, proof) : verdict;
        }
        return verdict;
    }

    /** Each move that is proven to lose, whether by a search here or from the position that it leads to. */
    Map<Point, ProvenMove> losses() {
        Stream<ProvenMove> searched = Stream.concat(Stream.ofNullable(deep), Stream.ofNullable(survey))
                .flatMap(evaluation -> evaluation.lines().stream())
                .flatMap(line -> Stream.ofNullable(ProvenMove.of(line, false)));
        Map<Point, ProvenMove> losses = new HashMap<>(ofMoves(Stream.concat(searched, moves.values().stream())).moves);
        losses.values().removeIf(ProvenMove::isWin);
        return losses;
    }

    /** An evaluation with the proofs put in; null if they refute each of its moves and leave the others open. */
    @Nullable
    Evaluation correct(Evaluation evaluation) {
        ProvenMove verdict = ProvenMove.better(verdictOf(evaluation), verdict());
        if (verdict == null && moves.isEmpty()) {
            return evaluation;
        }
        List<Candidate> lines = new ArrayList<>();
        if (verdict != null) {
            lines.add(verdict.line());
        }
        for (Candidate found : evaluation.lines()) {
            ProvenMove proof = ProvenMove.better(ProvenMove.of(found, false), moves.get(found.move()));
            Candidate line = proof == null ? found : proof.line();
            if (verdict == null || ranksBelow(line, verdict)) {
                lines.add(line);
            }
        }
        lines.sort(BEST_FIRST);
        return verdict == null && !lines.isEmpty() && isLoss(lines.get(0)) ? null : evaluation.withLines(lines);
    }

    private static boolean ranksBelow(Candidate line, ProvenMove verdict) {
        return !line.move().equals(verdict.move())
                && line.score().compareTo(verdict.line().score()) <= 0;
    }

    private static @Nullable ProvenMove verdictOf(@Nullable Evaluation evaluation) {
        return evaluation == null ? null : ProvenMove.of(evaluation.best(), false);
    }

    private static @Nullable Evaluation deeper(
            @Nullable Evaluation known, @Nullable Evaluation fresh, Map<Point, ProvenMove> proofs) {
        if (known == null || fresh == null) {
            return known == null ? fresh : known;
        }
        boolean refuted = isRefuted(known, proofs);
        if (refuted != isRefuted(fresh, proofs)) {
            return refuted ? fresh : known;
        }
        return fresh.supersedes(known) ? fresh : known;
    }

    private static boolean isRefuted(Evaluation evaluation, Map<Point, ProvenMove> proofs) {
        return verdictOf(evaluation) == null
                && evaluation.lines().stream().allMatch(line -> {
                    ProvenMove proof = proofs.get(line.move());
                    return isLoss(proof == null ? line : proof.line());
                });
    }

    private static boolean isLoss(Candidate line) {
        return line.score() instanceof Score.Proven proven && !proven.isWin();
    }
}
