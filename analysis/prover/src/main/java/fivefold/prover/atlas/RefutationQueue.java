package fivefold.prover.atlas;

import fivefold.game.Side;
import java.util.Comparator;
import java.util.List;

/** Chooses the fourth moves that the prover tries to refute next, with a fifth move of its own choice. */
final class RefutationQueue {
    private RefutationQueue() {}

    /** The clearest first, and one for each thread. There are none once all that Black seems to win are proven. */
    static List<GrowthStep> nextRound(List<AtlasNode> openings, AtlasGraph graph, GrowthPlan plan) {
        return openings.stream()
                .flatMap(opening -> opening.children.stream())
                .distinct()
                .filter(fourth -> fourth.verdict().winner() == Side.BLACK)
                .filter(fourth -> !fourth.verdict().isProven())
                .sorted(Comparator.comparingDouble(
                        fourth -> GrowthStep.Prove.nodesFor(fourth, plan) / fourth.oddsFor(Side.BLACK)))
                .limit(plan.threads())
                .<GrowthStep>map(fourth -> GrowthStep.Prove.of(fourth, graph, plan))
                .toList();
    }
}
