package fivefold.prover.atlas;

import static fivefold.study.atlas.AtlasPosition.LEAST_FIFTH_MOVES;

import fivefold.game.Side;
import fivefold.study.atlas.AtlasPosition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;

/**
 * Chooses the atlas's next steps. The playable fourth moves first get their fifth moves. While the others get theirs, a
 * fifth move gets nodes in proportion to its weight and to the doubt about it, and clear ones go to the prover.
 */
final class GrowthQueue {
    private static final int LISTS_A_THREAD = 64;

    /** A first list of moves gets this part of the usual nodes for each. Later searches find what it overlooked. */
    private static final int QUICK_PART = 5;

    /** Each thread's searches in a round, as a multiple of the nodes that list a move. */
    private static final int A_ROUND = 128;

    private final AtlasGraph graph;
    private final GrowthPlan plan;
    private final ProofTryQueue proofs;
    private final RefutationQueue refutations;

    GrowthQueue(AtlasGraph graph, GrowthPlan plan) {
        this.graph = graph;
        this.plan = plan;
        this.proofs = new ProofTryQueue(graph, plan);
        this.refutations = new RefutationQueue(graph, plan);
    }

    /** For right after the graph was backed up. A position may be among them twice. */
    List<GrowthStep> nextRound() {
        List<GrowthStep> steps = new ArrayList<>();
        plan.openings().missingFrom(graph, plan.nodes()).limit(plan.threads()).forEach(steps::add);
        if (!steps.isEmpty()) {
            return steps;
        }
        List<AtlasNode> openings = plan.openings().in(graph);
        List<GrowthStep.ListMore> lists = openings.stream()
                .flatMap(AtlasNode::children)
                .distinct()
                .sorted(Comparator.comparingInt(fourth -> fourth.verdict().value()))
                .map(this::missingFifthMoves)
                .flatMap(List::stream)
                .limit((long) LISTS_A_THREAD * plan.threads())
                .toList();
        steps.addAll(lists);
        if (lists.stream().allMatch(list -> list.node().verdict().winner() == Side.BLACK)) {
            List<GrowthStep> first =
                    plan.goal() == GrowthPlan.Goal.REFUTATIONS ? refutations.nextRound(openings) : List.of();
            steps.addAll(first.isEmpty() ? forVerdicts(openings) : first);
        }
        return steps;
    }

    private List<GrowthStep> forVerdicts(List<AtlasNode> openings) {
        List<FifthMove> fifths = FifthMove.allOf(openings, plan.openings());
        List<GrowthStep> steps = new ArrayList<>();
        graph.nodes().stream().filter(AtlasNode::needsAnotherMove).forEach(node -> steps.add(searchOf(node)));
        steps.addAll(proofs.nextRound(fifths));
        steps.addAll(searches(fifths));
        return steps;
    }

    private List<GrowthStep.ListMore> missingFifthMoves(AtlasNode fourth) {
        if (fourth.complete || (fourth.isLeaf() && fourth.isLostFor(Side.WHITE))) {
            return List.of();
        }
        AtlasPosition found = graph.read(fourth);
        int missing = LEAST_FIFTH_MOVES - found.offers().size();
        return missing <= 0
                ? List.of()
                : List.of(new GrowthStep.ListMore(
                        fourth, found.position(), missing, 1 + missing * plan.nodes() / QUICK_PART));
    }

    private List<GrowthStep> searches(List<FifthMove> fifths) {
        Iterator<AtlasNode> neediest = fifths.stream()
                .filter(fifth -> !fifth.node().isSettled())
                .sorted(Comparator.comparingDouble(this::needOfSearch).reversed())
                .map(fifth -> fifth.standsForUnlisted() ? fifth.fourth() : fifth.node())
                .distinct()
                .iterator();
        List<GrowthStep> steps = new ArrayList<>();
        long nodesLeft = A_ROUND * plan.nodes() * plan.threads();
        while (neediest.hasNext() && (nodesLeft > 0 || steps.size() < plan.threads())) {
            GrowthStep step = searchOf(neediest.next());
            steps.add(step);
            nodesLeft -= step.nodes();
        }
        return steps;
    }

    private double needOfSearch(FifthMove fifth) {
        return fifth.weight() * fifth.node().doubt() / GrowthStep.Deepen.nodesFor(fifth.node(), plan);
    }

    private GrowthStep searchOf(AtlasNode node) {
        return node.isBeforeOffers()
                ? new GrowthStep.ListMore(node, graph.positionOf(node), 1, plan.nodes())
                : GrowthStep.Deepen.of(node, graph, plan);
    }
}
