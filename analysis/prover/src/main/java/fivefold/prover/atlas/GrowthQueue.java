package fivefold.prover.atlas;

import static fivefold.study.atlas.AtlasPosition.LEAST_FIFTH_MOVES;
import static fivefold.study.atlas.AtlasVerdict.WHOLE;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.symmetry.EquivalentMoves;
import fivefold.game.symmetry.RunningKey;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Chooses the atlas's next steps. Every fourth move first gets its fifth moves. After that a fifth move gets searches
 * in proportion to how playable the fourth move is and how doubtful its own verdict, and clear ones go to the prover.
 */
final class GrowthQueue {
    /** No opening rule has more fifth moves offered. */
    private static final int MOST_OFFERS = 10;

    /** An opening's verdict is that on the second of two offers, and the third may yet take its place. */
    private static final int DECISIVE_OFFERS = 3;

    /** In parts of the whole: a fourth move that is no further behind the best may yet turn out best. */
    private static final int CLOSE_TO_THE_BEST = 1_000;

    private static final int WEIGHT_OF_A_MAIN_LINE = 8;

    private static final int SEARCHES_A_THREAD = 64;

    /** A first list of moves gets this part of the usual nodes for each. Later searches find what it overlooked. */
    private static final int QUICK_PART = 5;

    /** In log odds: how much better than its value a move may be that has had no search of its own. */
    private static final double OPTIMISM = 0.9;

    private static final double ODDS_WORTH_PROVING = Math.log(97.0 / 3);

    /** Clear wins after a weak fourth move are quick to prove, so they get their turn too. */
    private static final double LEAST_WEIGHT_OF_A_PROOF = 0.1;

    private static final Duration FIRST_TRY = Duration.ofSeconds(5);
    private static final int LONGER_EACH_TRY = 3;

    /** What each thread may spend on proofs for each round of searches. */
    private static final Duration PROVING_A_ROUND = Duration.ofSeconds(10);

    private final AtlasGraph graph;
    private final GrowthPlan plan;
    private Duration provingTime = Duration.ZERO;

    /** A position of five stones, and how much it matters to players. */
    private record FifthMove(AtlasNode fourth, AtlasNode node, double weight) {
        double needOfSearch() {
            double rate = node.verdict().blackWinRate();
            return weight * rate * (1 - rate) / (1 + node.searches);
        }

        double needOfProof() {
            return (LEAST_WEIGHT_OF_A_PROOF + Math.sqrt(weight))
                    * Math.abs(node.oddsFor(Side.BLACK))
                    / Math.pow(LONGER_EACH_TRY, loser().proofTries);
        }

        /** The position, or the one after its best move, in which the losing side is to move. */
        AtlasNode loser() {
            return node.oddsFor(node.toMove()) < 0 || node.isLeaf() ? node : node.best();
        }
    }

    GrowthQueue(AtlasGraph graph, GrowthPlan plan) {
        this.graph = graph;
        this.plan = plan;
    }

    /** For right after the graph was backed up. A position may be among them twice. */
    List<GrowthStep> nextRound() {
        List<GrowthStep> steps = new ArrayList<>();
        plan.openings().stream()
                .filter(opening -> graph.nodeOf(opening) == null)
                .forEach(opening -> steps.add(new GrowthStep.Begin(opening, 10 * plan.nodes())));
        List<AtlasNode> openings = plan.openings().stream()
                .flatMap(opening -> Stream.ofNullable(graph.nodeOf(opening)))
                .toList();
        List<AtlasNode> fourths = openings.stream()
                .flatMap(opening -> opening.children.stream())
                .distinct()
                .toList();
        fourths.stream()
                .sorted(Comparator.comparingInt(fourth -> fourth.verdict().value()))
                .flatMap(this::missingFifthMoves)
                .limit(searchesARound())
                .forEach(steps::add);
        if (steps.isEmpty()) {
            Set<AtlasNode> mainLines =
                    openings.stream().flatMap(GrowthQueue::mainLinesOf).collect(Collectors.toSet());
            List<FifthMove> fifths = fourths.stream()
                    .flatMap(fourth -> fifthMovesOf(fourth, mainLines.contains(fourth)))
                    .toList();
            graph.nodes().stream().filter(AtlasNode::needsAnotherMove).forEach(node -> steps.add(searchOf(node)));
            steps.addAll(proofs(fifths));
            steps.addAll(searches(fifths));
        }
        return steps;
    }

    private int searchesARound() {
        return SEARCHES_A_THREAD * plan.threads();
    }

    private Stream<GrowthStep> missingFifthMoves(AtlasNode fourth) {
        if (fourth.complete || (fourth.isLeaf() && fourth.isLostFor(Side.WHITE))) {
            return Stream.empty();
        }
        Position position = graph.positionOf(fourth);
        RunningKey key = RunningKey.of(position);
        List<Point> listed =
                fourth.moves.stream().map(move -> (Point) key.seen(move)).toList();
        int missing = LEAST_FIFTH_MOVES
                - EquivalentMoves.in(position).distinct(listed).size();
        return missing <= 0
                ? Stream.empty()
                : Stream.of(new GrowthStep.Search(fourth, position, missing, 1 + missing * plan.nodes() / QUICK_PART));
    }

    /** The fourth moves that decide what an opening is worth with two offers. */
    private static Stream<AtlasNode> mainLinesOf(AtlasNode opening) {
        int best = opening.children.stream()
                .mapToInt(GrowthQueue::valueWithTwoOffers)
                .min()
                .orElse(0);
        return opening.children.stream().filter(fourth -> valueWithTwoOffers(fourth) <= best + CLOSE_TO_THE_BEST);
    }

    private static int valueWithTwoOffers(AtlasNode fourth) {
        return (fourth.children.size() < 2 ? fourth : bestFirst(fourth).get(1))
                .verdict()
                .value();
    }

    private static List<AtlasNode> bestFirst(AtlasNode fourth) {
        return fourth.children.stream()
                .sorted(Comparator.comparingInt(fifth -> -fifth.verdict().value()))
                .toList();
    }

    private static Stream<FifthMove> fifthMovesOf(AtlasNode fourth, boolean isMainLine) {
        List<AtlasNode> ranked = bestFirst(fourth);
        double whitesChances = ranked.stream()
                .limit(MOST_OFFERS)
                .mapToDouble(fifth -> (double) fifth.verdict().valueFor(Side.WHITE) / WHOLE)
                .average()
                .orElse(0);
        return IntStream.range(0, ranked.size()).mapToObj(rank -> {
            double weight = Math.min(0.5, whitesChances) * Math.min(1, LEAST_FIFTH_MOVES / (rank + 1.0));
            int boost = isMainLine && rank < DECISIVE_OFFERS ? WEIGHT_OF_A_MAIN_LINE : 1;
            return new FifthMove(fourth, ranked.get(rank), boost * weight * weight);
        });
    }

    private List<GrowthStep> searches(List<FifthMove> fifths) {
        return neediest(fifths.stream().filter(fifth -> !fifth.node.isSettled()), FifthMove::needOfSearch)
                .map(fifth -> fifth.fourth.standsForUnlisted(fifth.node) ? fifth.fourth : mostInDoubt(fifth.node))
                .distinct()
                .limit(searchesARound())
                .map(this::searchOf)
                .toList();
    }

    /** Goes down by the moves that may be the best, to a position that needs a first move or another. */
    private static AtlasNode mostInDoubt(AtlasNode node) {
        return node.children.stream()
                .filter(child -> !child.isSettled())
                .max(Comparator.comparingDouble(
                        child -> child.oddsFor(node.toMove()) + OPTIMISM / Math.sqrt(1.0 + child.searches)))
                .filter(child -> !node.standsForUnlisted(child))
                .map(GrowthQueue::mostInDoubt)
                .orElse(node);
    }

    private List<GrowthStep> proofs(List<FifthMove> fifths) {
        Stream<FifthMove> clear = fifths.stream()
                .filter(fifth -> !fifth.node.verdict().isProven())
                .filter(fifth -> Math.abs(fifth.node.oddsFor(Side.BLACK)) >= ODDS_WORTH_PROVING);
        List<AtlasNode> losers = neediest(clear, FifthMove::needOfProof)
                .map(FifthMove::loser)
                .distinct()
                .limit(searchesARound())
                .toList();
        provingTime = losers.isEmpty() ? Duration.ZERO : provingTime.plus(PROVING_A_ROUND.multipliedBy(plan.threads()));
        List<GrowthStep> steps = new ArrayList<>();
        for (AtlasNode node : losers) {
            Duration time = FIRST_TRY.multipliedBy((long) Math.pow(LONGER_EACH_TRY, node.proofTries));
            if (node.isLeaf() && !node.isLostFor(node.toMove())) {
                // A search is far cheaper than a try that fails, and it names the winner's move.
                steps.add(searchOf(node));
            } else if (time.compareTo(provingTime) <= 0) {
                provingTime = provingTime.minus(time);
                steps.add(new GrowthStep.Prove(node, graph.positionOf(node), time));
            } else {
                break;
            }
        }
        return steps;
    }

    private GrowthStep searchOf(AtlasNode node) {
        int moves = node.isLeaf() ? 2 : 1;
        return new GrowthStep.Search(node, graph.positionOf(node), moves, moves * plan.nodes());
    }

    private static Stream<FifthMove> neediest(Stream<FifthMove> fifths, ToDoubleFunction<FifthMove> need) {
        return fifths.sorted(Comparator.comparingDouble(need).reversed());
    }
}
