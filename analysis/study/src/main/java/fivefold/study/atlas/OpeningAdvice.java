package fivefold.study.atlas;

import static fivefold.study.atlas.AtlasPosition.OPENING_STONES;
import static fivefold.study.atlas.AtlasPosition.STONES_BEFORE_OFFERS;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.play.OpeningRule;
import fivefold.game.play.Zone;
import fivefold.game.symmetry.Symmetries;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A position as it stands under an opening rule, if both players follow the atlas from there.
 *
 * @param offers the number of fifth moves that the verdict rests on; 0 once the fifth is played
 * @param moves the most advisable first, except that fifth moves are always in the order of their worth to Black
 * @param twoToAdd in a Swap2 opening, a fourth and a fifth stone that leave the game even; otherwise empty
 */
public record OpeningAdvice(
        AtlasPosition found,
        OpeningTerms terms,
        AtlasVerdict verdict,
        int offers,
        List<AdvisedMove> moves,
        List<Point> twoToAdd) {
    /** In parts of {@link AtlasVerdict#WHOLE}: a smaller difference is within what a deeper search often changes. */
    static final int AS_GOOD = 500;

    private static final int MOST_RECOMMENDED = 5;

    /** Null outside the atlas. */
    public static @Nullable OpeningAdvice at(Atlas atlas, Position position, OpeningTerms terms) {
        AtlasPosition found = atlas.at(position);
        return found == null ? null : of(atlas, found, terms);
    }

    public static OpeningAdvice of(Atlas atlas, AtlasPosition found, OpeningTerms asked) {
        OpeningTerms terms = asked.on(found.position());
        int stones = found.position().stoneCount();
        boolean hasOffers = terms.hasOffers() && !found.moves().isEmpty();
        if (hasOffers && stones == OPENING_STONES) {
            return onOpening(atlas, found, terms);
        }
        if (hasOffers && stones == STONES_BEFORE_OFFERS) {
            FifthMovePlan plan = FifthMovePlan.of(found, terms);
            List<AdvisedMove> fifths = found.moves().stream()
                    .map(fifth -> new AdvisedMove(
                            fifth.move(), fifth.verdict(), 0, plan.offers().contains(fifth)))
                    .toList();
            return new OpeningAdvice(found, terms, plan.verdict(), plan.count(), fifths, List.of());
        }
        List<AdvisedMove> moves = found.moves().stream()
                .map(listed -> new AdvisedMove(listed.move(), listed.verdict(), 0, false))
                .toList();
        List<Point> two =
                terms.equals(OpeningTerms.SWAP2) && stones == OPENING_STONES ? twoToAdd(atlas, found) : List.of();
        return new OpeningAdvice(found, terms, found.verdict(), 0, moves, two).recommendingTheBest();
    }

    public Position position() {
        return found.position();
    }

    public List<Point> recommended() {
        return moves.stream()
                .filter(AdvisedMove::recommended)
                .map(AdvisedMove::move)
                .toList();
    }

    /** That move or a mirror image of it; null if it is not listed. */
    public @Nullable AdvisedMove on(Point move) {
        List<Point> twins = Symmetries.twinsOf(position(), move);
        return moves.stream()
                .filter(listed -> twins.contains(listed.move()))
                .findFirst()
                .orElse(null);
    }

    /** Whether the other player may take either colour after this move. */
    public boolean aimsAtEven() {
        return offers > 0
                && (position().stoneCount() == OPENING_STONES
                        ? terms.swapsAfterFourth()
                        : terms.rule() == OpeningRule.TARAGUCHI_10 && offers == 1);
    }

    /** Whether a move with this verdict leaves its player a game. */
    public boolean isPlayable(AtlasVerdict after) {
        return aimsAtEven()
                ? after.winner() == null
                : after.winner() != position().toMove().opponent();
    }

    /** What a move with this verdict gives up against the advice, in parts of {@link AtlasVerdict#WHOLE}. */
    int lossBy(AtlasVerdict after) {
        return worthOf(verdict) - worthOf(after);
    }

    private int worthOf(AtlasVerdict after) {
        return aimsAtEven() ? -after.imbalance() : after.valueFor(position().toMove());
    }

    private OpeningAdvice recommendingTheBest() {
        List<AdvisedMove> marked = IntStream.range(0, moves.size())
                .mapToObj(rank -> {
                    AdvisedMove one = moves.get(rank);
                    boolean asGood = rank < MOST_RECOMMENDED
                            && lossBy(one.verdict()) <= AS_GOOD
                            && (isPlayable(one.verdict())
                                    || !(isPlayable(verdict) || one.verdict().isProven()));
                    return new AdvisedMove(one.move(), one.verdict(), one.offers(), rank == 0 || asGood);
                })
                .toList();
        return new OpeningAdvice(found, terms, verdict, offers, marked, twoToAdd);
    }

    /** Of the pairs that are as good as even, the one that has been searched most. */
    private static List<Point> twoToAdd(Atlas atlas, AtlasPosition opening) {
        record Pair(Point fourth, AtlasMove fifth) {}
        return Fourth.allOf(atlas, opening, move -> true).stream()
                .flatMap(fourth -> fourth.after.moves().stream().map(fifth -> new Pair(fourth.move, fifth)))
                .filter(pair -> pair.fifth.verdict().imbalance() <= AS_GOOD)
                .max(Comparator.comparingInt(pair -> pair.fifth.verdict().support()))
                .map(pair -> List.of(pair.fourth, pair.fifth.move()))
                .orElse(List.of());
    }

    private static OpeningAdvice onOpening(Atlas atlas, AtlasPosition opening, OpeningTerms terms) {
        Zone zone = terms.rule().zoneOf(STONES_BEFORE_OFFERS);
        List<Fourth> fourths = Fourth.allOf(
                atlas, opening, move -> zone.holds(move, opening.position().size()));
        if (terms.rule() != OpeningRule.YAMAGUCHI || terms.declared() != OpeningTerms.UNDECLARED) {
            // Under the other rules, the number comes after the fourth move.
            boolean declared = terms.rule() == OpeningRule.YAMAGUCHI;
            return ranking(opening, fourths, terms, declared ? terms : terms.declaring(OpeningTerms.UNDECLARED));
        }
        return IntStream.rangeClosed(1, terms.rule().mostDeclared())
                .mapToObj(count -> ranking(opening, fourths, terms, terms.declaring(count)))
                .min(Comparator.comparingInt(advice -> advice.verdict.imbalance()))
                .orElseThrow();
    }

    private static OpeningAdvice ranking(
            AtlasPosition opening, List<Fourth> fourths, OpeningTerms terms, OpeningTerms afterwards) {
        Comparator<AtlasVerdict> bestFirst = terms.swapsAfterFourth()
                ? Comparator.comparingInt(AtlasVerdict::imbalance)
                : AtlasVerdict.bestFirstFor(Side.WHITE);
        List<AdvisedMove> ranked = fourths.stream()
                .map(fourth -> fourth.under(afterwards))
                .sorted(Comparator.comparing(AdvisedMove::verdict, bestFirst))
                .toList();
        AdvisedMove best = ranked.get(0);
        return new OpeningAdvice(opening, terms, best.verdict(), best.offers(), ranked, List.of())
                .recommendingTheBest();
    }

    private record Fourth(Point move, AtlasPosition after) {
        static List<Fourth> allOf(Atlas atlas, AtlasPosition opening, Predicate<Point> allowed) {
            List<Point> moves = opening.moves().stream()
                    .map(AtlasMove::move)
                    .filter(allowed)
                    .toList();
            return atlas.after(opening, moves).entrySet().stream()
                    .map(fourth -> new Fourth(fourth.getKey(), fourth.getValue()))
                    .toList();
        }

        AdvisedMove under(OpeningTerms terms) {
            FifthMovePlan plan = FifthMovePlan.of(after, terms);
            return new AdvisedMove(move, plan.verdict(), plan.count(), false);
        }
    }
}
