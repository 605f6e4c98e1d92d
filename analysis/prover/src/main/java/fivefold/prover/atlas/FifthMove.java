package fivefold.prover.atlas;

import static fivefold.study.atlas.AtlasPosition.LEAST_FIFTH_MOVES;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A position of five stones, and how much it matters to players. */
record FifthMove(AtlasNode fourth, AtlasNode node, double weight) {
    /** In parts of the whole: a fourth move that is no further behind the best may yet turn out best. */
    private static final int CLOSE_TO_THE_BEST = 1_000;

    private static final double EVEN = 0.5;
    private static final double PART_BEHIND_THE_OFFERS = 0.5;

    static List<FifthMove> allOf(List<AtlasNode> openings, OpeningSet set) {
        Set<AtlasNode> mainLines = openings.stream()
                .flatMap(opening -> mainLinesOf(opening, set.usualOffers))
                .collect(Collectors.toSet());
        return openings.stream()
                .flatMap(AtlasNode::children)
                .distinct()
                .flatMap(fourth -> after(fourth, mainLines.contains(fourth), set))
                .toList();
    }

    boolean standsForUnlisted() {
        return fourth.standsForUnlisted(node);
    }

    /** The fourth moves that decide what an opening is worth. */
    private static Stream<AtlasNode> mainLinesOf(AtlasNode opening, int offers) {
        int best = opening.children()
                .mapToInt(fourth -> valueWith(offers, fourth))
                .min()
                .orElse(0);
        return opening.children().filter(fourth -> valueWith(offers, fourth) <= best + CLOSE_TO_THE_BEST);
    }

    private static int valueWith(int offers, AtlasNode fourth) {
        List<AtlasNode> ranked = bestFirst(fourth);
        return (ranked.size() < offers ? fourth : ranked.get(offers - 1))
                .verdict()
                .value();
    }

    private static Stream<FifthMove> after(AtlasNode fourth, boolean isMainLine, OpeningSet set) {
        List<AtlasNode> ranked = bestFirst(fourth);
        double whitesChances = ranked.stream()
                .limit(set.mostOffers)
                .mapToDouble(FifthMove::whitesChancesAt)
                .average()
                .orElse(0);
        return IntStream.range(0, ranked.size()).mapToObj(rank -> {
            AtlasNode fifth = ranked.get(rank);
            // Where the number of offers is chosen, an even one stays on the board however good the others are.
            // The map shows those behind the offers too, but work on the last would only have another listed.
            double part = rank < set.mostOffers ? 1 : fourth.standsForUnlisted(fifth) ? 0 : PART_BEHIND_THE_OFFERS;
            double weight = Math.max(Math.min(EVEN, whitesChances), part * Math.min(EVEN, whitesChancesAt(fifth)))
                    * Math.min(1, LEAST_FIFTH_MOVES / (rank + 1.0));
            // The move behind the last offer may yet take its place.
            int boost = isMainLine && rank <= set.usualOffers ? set.mainLineWeight : 1;
            return new FifthMove(fourth, fifth, boost * weight * weight);
        });
    }

    private static double whitesChancesAt(AtlasNode fifth) {
        return 1 - fifth.verdict().blackWinRate();
    }

    private static List<AtlasNode> bestFirst(AtlasNode fourth) {
        return fourth.children()
                .sorted(Comparator.comparingInt(fifth -> -fifth.verdict().value()))
                .toList();
    }
}
