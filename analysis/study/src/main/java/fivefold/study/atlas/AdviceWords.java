package fivefold.study.atlas;

import fivefold.game.Point;
import fivefold.game.Side;
import fivefold.game.opening.Opening;
import fivefold.game.play.OpeningRule;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers a player's questions under an opening rule: whether to swap, what to declare, and what to offer or keep. */
public final class AdviceWords {
    private static final Messages TEXT = Messages.of(AdviceWords.class);

    private AdviceWords() {}

    /** The verdict, theory's if the position is that of the opening, and what to do. */
    public static List<String> all(OpeningAdvice advice, @Nullable Opening opening) {
        return Stream.of(verdict(advice), theory(advice, opening), choices(advice))
                .filter(sentences -> !sentences.isEmpty())
                .toList();
    }

    /** The verdict, and the number of fifth moves that it rests on. */
    static String verdict(OpeningAdvice advice) {
        String verdict = AtlasWords.sentence(advice.verdict());
        // Where the number depends on the fourth move, the advice names both.
        return advice.offers() == 0 || advice.aimsAtEven()
                ? verdict
                : Words.sentences(TEXT.get("offers", advice.offers()), verdict);
    }

    /** What to do, or nothing if the rule leaves no more to decide than a move. */
    static String choices(OpeningAdvice advice) {
        if (advice.terms().equals(OpeningTerms.SWAP2)) {
            return underSwap2(advice).stream().collect(Words.sentences());
        }
        if (advice.offers() == 0) {
            return "";
        }
        boolean opening = advice.position().stoneCount() == AtlasPosition.OPENING_STONES;
        return (opening ? onOpening(advice) : onFourthMove(advice)).stream().collect(Words.sentences());
    }

    /** Empty unless the position is that of an opening. */
    static String theory(OpeningAdvice advice, @Nullable Opening opening) {
        return opening != null && advice.position().stoneCount() == AtlasPosition.OPENING_STONES
                ? TEXT.get("theory", Words.of(opening.verdict()))
                : "";
    }

    /** What to do with a move, beside it in a list. May be empty. */
    public static String noteOn(OpeningAdvice advice, AdvisedMove move) {
        if (move.offers() > 0 && advice.aimsAtEven()) {
            return TEXT.get("note.offers", move.offers());
        }
        boolean offered = move.offers() == 0 && advice.offers() > 1;
        return move.recommended() ? TEXT.get(offered ? "note.offer" : "note.play") : "";
    }

    static String bestFourthMove(OpeningAdvice advice) {
        AdvisedMove best = advice.moves().get(0);
        return TEXT.get(best.verdict().isProvenFor(Side.BLACK) ? "fourth.lost" : "fourth.best", best.move());
    }

    static String points(List<Point> points) {
        return points.stream().map(Point::toString).collect(Words.listing());
    }

    private static List<String> underSwap2(OpeningAdvice advice) {
        int stones = advice.position().stoneCount();
        List<String> sentences = new ArrayList<>();
        if (stones == AtlasPosition.OPENING_STONES && !advice.moves().isEmpty()) {
            sentences.add(colour(advice.verdict()));
            sentences.add(bestFourthMove(advice));
        } else if (stones == AtlasPosition.OPENING_STONES + 2) {
            sentences.add(colour(advice.verdict()));
        }
        if (!advice.twoToAdd().isEmpty()) {
            sentences.add(TEXT.get(
                    "addTwo", advice.twoToAdd().get(0), advice.twoToAdd().get(1)));
        }
        return sentences;
    }

    private static List<String> onOpening(OpeningAdvice advice) {
        List<String> sentences = new ArrayList<>();
        if (advice.aimsAtEven()) {
            long even = advice.moves().stream()
                    .filter(fourth -> isLevel(fourth.verdict()))
                    .count();
            sentences.add(
                    TEXT.get("fourth.even", advice.moves().get(0).move(), TEXT.get("note.offers", advice.offers())));
            sentences.add(TEXT.get("swap.last", even));
            return sentences;
        }
        if (isToBeDeclared(advice)) {
            sentences.add(TEXT.get("declare", advice.offers()));
        }
        sentences.add(colour(advice.verdict()));
        sentences.add(bestFourthMove(advice));
        return sentences;
    }

    private static List<String> onFourthMove(OpeningAdvice advice) {
        List<Point> offers = advice.recommended();
        if (advice.aimsAtEven()) {
            return List.of(TEXT.get("single", offers.get(0)));
        }
        List<String> sentences = new ArrayList<>();
        if (isToBeDeclared(advice)) {
            sentences.add(TEXT.get("declare", advice.offers()));
        }
        if (advice.terms().rule() == OpeningRule.SOOSYRV_8) {
            sentences.add(colour(advice.verdict()));
        }
        if (advice.terms().rule() == OpeningRule.TARAGUCHI_10 && advice.terms().declared() == OpeningTerms.UNDECLARED) {
            sentences.add(TEXT.get("ten"));
        }
        sentences.add(TEXT.get("offer", offers.size(), points(offers), offers.get(offers.size() - 1)));
        return sentences;
    }

    private static boolean isToBeDeclared(OpeningAdvice advice) {
        return advice.terms().rule().mostDeclared() > 0 && advice.terms().declared() == OpeningTerms.UNDECLARED;
    }

    private static String colour(AtlasVerdict verdict) {
        return isLevel(verdict) ? TEXT.get("swap.either") : TEXT.get("swap.take", Words.of(verdict.leader()));
    }

    private static boolean isLevel(AtlasVerdict verdict) {
        return verdict.imbalance() <= OpeningAdvice.AS_GOOD;
    }
}
