package fivefold.prover.atlas;

import fivefold.game.Point;
import fivefold.game.Side;
import fivefold.game.symmetry.Symmetries;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** Chooses the clear fifth moves that the prover gets next. Those that players are likeliest to meet come first. */
final class ProofTryQueue {
    private static final double ODDS_WORTH_PROVING = Math.log(97.0 / 3);

    /** Clear wins after a weak fourth move are quick to prove, so they get their turn too. */
    private static final double LEAST_WEIGHT = 0.1;

    /** Black's first proven win also proves the fourth move a mistake. */
    private static final int LESS_AFTER_THE_FIRST = 4;

    /** Five stones that people play seldom lie across more lines than this. */
    private static final int USUAL_SPAN = 5;

    /** Each thread's share of a round, as a multiple of the nodes that list a move. */
    private static final int A_ROUND = 20;

    private final AtlasGraph graph;
    private final GrowthPlan plan;
    private final Map<Long, Integer> spans = new HashMap<>();

    /** What earlier rounds have left over, so that a long try gets its turn. */
    private long nodesLeft;

    ProofTryQueue(AtlasGraph graph, GrowthPlan plan) {
        this.graph = graph;
        this.plan = plan;
    }

    List<GrowthStep> nextRound(List<FifthMove> fifths) {
        // Work on the last move of a list would have another listed, and so on to the edge of the board.
        Iterator<AtlasNode> losers = fifths.stream()
                .filter(fifth -> !fifth.node().verdict().isProven() && !fifth.standsForUnlisted())
                .filter(fifth -> Math.abs(fifth.node().oddsFor(Side.BLACK)) >= ODDS_WORTH_PROVING)
                .sorted(Comparator.comparingDouble(this::needOf).reversed())
                .map(fifth -> loserAt(fifth.node()))
                .distinct()
                .iterator();
        nodesLeft = losers.hasNext() ? nodesLeft + A_ROUND * plan.nodes() * plan.threads() : 0;
        List<GrowthStep> steps = new ArrayList<>();
        while (losers.hasNext()) {
            AtlasNode node = losers.next();
            // A search is far cheaper than a try that fails, and it names the winner's move.
            GrowthStep step = node.isLeaf() && !node.isLostFor(node.toMove())
                    ? GrowthStep.Deepen.of(node, graph, plan)
                    : GrowthStep.Prove.of(node, graph, plan);
            if (step.nodes() > nodesLeft) {
                break;
            }
            nodesLeft -= step.nodes();
            steps.add(step);
        }
        return steps;
    }

    private double needOf(FifthMove fifth) {
        int beyond = Math.max(0, spans.computeIfAbsent(fifth.node().key, key -> spanOf(fifth.node())) - USUAL_SPAN);
        return (LEAST_WEIGHT + Math.sqrt(fifth.weight()))
                * Math.abs(fifth.node().oddsFor(Side.BLACK))
                / (fifth.fourth().verdict().isProven() ? LESS_AFTER_THE_FIRST : 1)
                / Math.pow(2, beyond)
                / GrowthStep.Prove.nodesFor(loserAt(fifth.node()), plan);
    }

    private int spanOf(AtlasNode node) {
        List<Point> stones = Symmetries.stonesOf(graph.positionOf(node));
        return Math.max(span(stones, Point::column), span(stones, Point::row));
    }

    private static int span(List<Point> stones, ToIntFunction<Point> line) {
        IntSummaryStatistics lines = stones.stream().mapToInt(line).summaryStatistics();
        return lines.getMax() - lines.getMin() + 1;
    }

    /** The position, or the one after its best move, in which the losing side is to move. */
    private static AtlasNode loserAt(AtlasNode node) {
        return node.oddsFor(node.toMove()) < 0 || node.isLeaf() ? node : node.best();
    }
}
