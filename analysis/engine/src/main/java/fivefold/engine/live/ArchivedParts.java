package fivefold.engine.live;

import fivefold.engine.builtin.network.Network;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.study.review.Claims;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * {@link Knowledge} as an {@link Archive} holds it. The names are stored, and each part is true without the others. The
 * name of a search goes on with a fingerprint of the weights that made it.
 */
final class ArchivedParts {
    private static final String DEEP = "best-few";
    private static final String SURVEY = "every-point";
    private static final String MOVES = "proven-moves";
    private static final String LOST = "longest-defence";
    private static final Map<Rule, String> WEIGHTS = new ConcurrentHashMap<>();

    private ArchivedParts() {}

    /** Quoted proofs are left out. */
    static Map<String, Evaluation> of(Position position, Knowledge knowledge) {
        Map<String, Evaluation> parts = new HashMap<>();
        if (knowledge.deep() != null) {
            parts.put(DEEP + weightsOf(position), knowledge.deep());
        }
        if (knowledge.survey() != null) {
            parts.put(SURVEY + weightsOf(position), knowledge.survey());
        }
        putOwn(parts, MOVES, knowledge.moves().values().stream());
        putOwn(parts, LOST, Stream.ofNullable(knowledge.lost()));
        return parts;
    }

    /** Parts that do not fit the position are left out. */
    static Knowledge read(Position position, Map<String, Evaluation> stored) {
        return new TreeMap<>(stored)
                .entrySet().stream()
                        .filter(part -> EvaluationCheck.of(part.getValue(), position))
                        .map(part -> read(part.getKey(), part.getValue(), weightsOf(position)))
                        .reduce(Knowledge.NONE, Knowledge::merge);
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

    private static Knowledge read(String name, Evaluation part, String weights) {
        if (name.startsWith(DEEP) || name.startsWith(SURVEY)) {
            Scope scope = name.startsWith(DEEP) ? Scope.BEST_FEW : Scope.EVERY_POINT;
            return name.endsWith(weights) ? Knowledge.of(part, scope) : Knowledge.ofOtherWeights(part, scope);
        }
        Stream<ProvenMove> proofs =
                part.lines().stream().flatMap(line -> Stream.ofNullable(ProvenMove.of(line, false)));
        return switch (name) {
            case MOVES -> Knowledge.ofMoves(proofs);
            case LOST -> Knowledge.ofLoss(proofs.findFirst().orElse(null));
            default -> Knowledge.NONE;
        };
    }

    private static String weightsOf(Position position) {
        return WEIGHTS.computeIfAbsent(
                position.rule(), rule -> " by " + Network.of(rule).fingerprint());
    }
}
