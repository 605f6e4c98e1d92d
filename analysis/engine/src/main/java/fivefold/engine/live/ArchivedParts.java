package fivefold.engine.live;

import fivefold.game.Position;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.study.review.Claims;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@link Knowledge} as an {@link Archive} holds it. The names are stored, and each part is true without the others. */
final class ArchivedParts {
    private static final String DEEP = "best-few";
    private static final String SURVEY = "every-point";
    private static final String MOVES = "proven-moves";
    private static final String LOST = "longest-defence";

    private ArchivedParts() {}

    /** Quoted proofs are left out. */
    static Map<String, Evaluation> of(Knowledge knowledge) {
        Map<String, Evaluation> parts = new HashMap<>();
        if (knowledge.deep() != null) {
            parts.put(DEEP, knowledge.deep());
        }
        if (knowledge.survey() != null) {
            parts.put(SURVEY, knowledge.survey());
        }
        putOwn(parts, MOVES, knowledge.moves().values().stream());
        putOwn(parts, LOST, Stream.ofNullable(knowledge.lost()));
        return parts;
    }

    /** Parts that do not fit the position are left out. */
    static Knowledge read(Position position, Map<String, Evaluation> stored) {
        Map<String, Evaluation> parts = new HashMap<>(stored);
        parts.values().removeIf(evaluation -> !EvaluationCheck.of(evaluation, position));
        return new Knowledge(parts.get(DEEP), parts.get(SURVEY), Map.of(), null)
                .merge(Knowledge.ofMoves(proofsIn(parts.get(MOVES))))
                .merge(Knowledge.ofLoss(proofsIn(parts.get(LOST)).findFirst().orElse(null)));
    }

    /** Proofs as an evaluation that cost no search. */
    static Evaluation unsearched(List<ProvenMove> proofs) {
        List<Candidate> lines = proofs.stream()
                .map(ProvenMove::line)
                .sorted(Knowledge.BEST_FIRST.thenComparing(Candidate::move))
                .toList();
        int depth = lines.stream().mapToInt(Candidate::depth).max().orElse(0);
        return new Evaluation(Claims.OWN_ENGINE, depth, 0, Duration.ZERO, lines);
    }

    private static void putOwn(Map<String, Evaluation> parts, String name, Stream<ProvenMove> proofs) {
        List<ProvenMove> own = proofs.filter(proof -> !proof.quoted()).toList();
        if (!own.isEmpty()) {
            parts.put(name, unsearched(own));
        }
    }

    private static Stream<ProvenMove> proofsIn(@Nullable Evaluation part) {
        return Stream.ofNullable(part)
                .flatMap(evaluation -> evaluation.lines().stream())
                .flatMap(line -> Stream.ofNullable(ProvenMove.of(line, false)));
    }
}
