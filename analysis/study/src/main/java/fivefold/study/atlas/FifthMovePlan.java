package fivefold.study.atlas;

import fivefold.game.Side;
import fivefold.game.play.OpeningRule;
import fivefold.game.play.Zone;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How the fifth move comes about after four stones, if both players follow the atlas.
 *
 * @param count how many are offered
 * @param offers the best first, so that White keeps the last
 */
record FifthMovePlan(int count, List<AtlasMove> offers, AtlasVerdict verdict) {
    static final int TARAGUCHI_OFFERS = 10;

    private static final int RIF_OFFERS = 2;

    static FifthMovePlan of(AtlasPosition fourth, OpeningTerms terms) {
        int most = terms.rule().mostDeclared();
        return switch (terms.rule()) {
            case RIF -> offering(fourth, RIF_OFFERS);
            case YAMAGUCHI, SOOSYRV_8 ->
                terms.declared() == OpeningTerms.UNDECLARED
                        ? mostEven(fourth, most)
                        : offering(fourth, Math.min(most, terms.declared()));
            case TARAGUCHI_10 -> underTaraguchi(fourth, terms.declared());
            default -> offering(fourth, 1);
        };
    }

    /** Where fewer are listed, all the others lose too. */
    private static FifthMovePlan offering(AtlasPosition fourth, int count) {
        List<AtlasMove> offers = fourth.offers().stream().limit(count).toList();
        AtlasVerdict kept = offers.isEmpty()
                ? fourth.verdict()
                : offers.get(offers.size() - 1).verdict();
        // A refuted offer proves nothing of the moves that Black could offer in its place.
        boolean isProven =
                fourth.verdict().isProvenFor(Side.WHITE) || (offers.size() == count && kept.isProvenFor(Side.BLACK));
        return new FifthMovePlan(count, offers, isProven ? kept : kept.asEstimate());
    }

    private static FifthMovePlan mostEven(AtlasPosition fourth, int most) {
        List<AtlasMove> offers = fourth.offers();
        int count = IntStream.rangeClosed(1, Math.min(most, offers.size()))
                .boxed()
                .min(Comparator.comparingInt(
                        any -> offers.get(any - 1).verdict().imbalance()))
                .orElse(most);
        return offering(fourth, count);
    }

    /** Whoever holds Black can leave a single fifth move to the other player, and then take the better colour. */
    private static FifthMovePlan underTaraguchi(AtlasPosition fourth, int declared) {
        FifthMovePlan ten = offering(fourth, TARAGUCHI_OFFERS);
        Zone zone = OpeningRule.TARAGUCHI_10.zoneOf(AtlasPosition.STONES_BEFORE_OFFERS + 1);
        FifthMovePlan single = fourth.moves().stream()
                .filter(fifth -> zone.holds(fifth.move(), fourth.position().size()))
                .min(Comparator.comparingInt(fifth -> fifth.verdict().imbalance()))
                .map(fifth ->
                        new FifthMovePlan(1, List.of(fifth), fifth.verdict().asEstimate()))
                .orElse(ten);
        if (declared != OpeningTerms.UNDECLARED) {
            return declared == 1 ? single : ten;
        }
        // Where all that is listed favours Black, a weaker move that is not listed may still be even.
        return ten.verdict.value() > AtlasVerdict.WHOLE / 2 ? ten : single;
    }
}
