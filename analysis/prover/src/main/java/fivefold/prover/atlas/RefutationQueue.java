package fivefold.prover.atlas;

import static java.util.Objects.requireNonNull;

import fivefold.game.Side;
import fivefold.study.atlas.AtlasPosition;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Chooses the next steps towards whole proofs of openings. A fourth move is refuted with a fifth move of the prover's own
 * choice, and then with as many as are usually offered.
 */
final class RefutationQueue {
    /** Each try verifies the whole opening again. */
    private static final int MOST_TRIES_TO_JOIN = 3;

    private final AtlasGraph graph;
    private final GrowthPlan plan;
    private final Comparator<AtlasNode> easiestFirst;

    RefutationQueue(AtlasGraph graph, GrowthPlan plan) {
        this.graph = graph;
        this.plan = plan;
        this.easiestFirst =
                Comparator.comparingDouble(node -> GrowthStep.Prove.nodesFor(node, plan) / node.oddsFor(Side.BLACK));
    }

    /** One for each thread. There are none once all that Black seems to win are proven. */
    List<GrowthStep> nextRound(List<AtlasNode> openings) {
        Stream<GrowthStep> joins = openings.stream()
                .filter(RefutationQueue::isReadyToJoin)
                .map(opening -> new GrowthStep.Join(GrowthStep.Prove.of(opening, graph, plan)));
        Stream<GrowthStep> tries = openings.stream()
                .flatMap(AtlasNode::children)
                .distinct()
                .filter(fourth -> fourth.verdict().winner() == Side.BLACK)
                .flatMap(fourth -> fourth.verdict().isProven() ? nextOffer(fourth) : Stream.of(fourth))
                .sorted(easiestFirst)
                .limit(plan.threads())
                .map(node -> GrowthStep.Prove.of(node, graph, plan));
        return Stream.concat(joins, tries).limit(plan.threads()).toList();
    }

    private static boolean isReadyToJoin(AtlasNode opening) {
        return !opening.verdict().isProven()
                && opening.proofTries < MOST_TRIES_TO_JOIN
                && opening.children().allMatch(fourth -> fourth.isProvenFor(Side.BLACK));
    }

    private Stream<AtlasNode> nextOffer(AtlasNode fourth) {
        AtlasPosition found = graph.read(fourth);
        List<AtlasNode> offers = found.offers().stream()
                .map(offer -> requireNonNull(graph.nodeAt(found.position().play(offer.move()))))
                .toList();
        long proven =
                offers.stream().filter(fifth -> fifth.isProvenFor(Side.BLACK)).count();
        return proven >= plan.openings().usualOffers
                ? Stream.empty()
                : offers.stream()
                        .skip(proven)
                        .filter(fifth -> fifth.verdict().winner() == Side.BLACK)
                        .min(easiestFirst)
                        .stream();
    }
}
