package fivefold.study.atlas;

import fivefold.game.Position;
import fivefold.game.play.OpeningRule;
import fivefold.game.study.OpeningPlay;
import java.util.List;

/**
 * The opening rule under which the atlas is asked.
 *
 * @param declared the number of fifth moves, or {@link #UNDECLARED} while that is still to be chosen. Under Taraguchi-10 it is
 *     ten, or one for a fifth move after which the players may swap.
 */
public record OpeningTerms(OpeningRule rule, int declared) {
    public static final int UNDECLARED = 0;

    public static final OpeningTerms FREE = new OpeningTerms(OpeningRule.FREE, UNDECLARED);

    /** The terms of theory's verdicts. */
    public static final OpeningTerms RIF = new OpeningTerms(OpeningRule.RIF, UNDECLARED);

    public static final OpeningTerms SWAP2 = new OpeningTerms(OpeningRule.SWAP2, UNDECLARED);

    /** The rules that the atlas has advice for in Renju. */
    public static final List<OpeningRule> RULES = List.of(
            OpeningRule.FREE, OpeningRule.RIF, OpeningRule.YAMAGUCHI, OpeningRule.SOOSYRV_8, OpeningRule.TARAGUCHI_10);

    /** Those of a recorded game. Offers under a rule that is not known still tell how many were due. */
    static OpeningTerms of(OpeningPlay play) {
        OpeningRule rule = OpeningRule.find(play.rule());
        int offers = play.offers().size();
        if (rule != null && rule != OpeningRule.FREE && RULES.contains(rule)) {
            return new OpeningTerms(rule, offers);
        }
        return offers == 0 ? FREE : new OpeningTerms(OpeningRule.YAMAGUCHI, offers);
    }

    /** These terms, or else those of the graph that the position belongs to. */
    public OpeningTerms on(Position position) {
        return position.rule() == Atlas.SWAP2_BOARD.rule() ? SWAP2 : equals(SWAP2) ? FREE : this;
    }

    boolean hasOffers() {
        return rule != OpeningRule.FREE && rule != OpeningRule.SWAP2;
    }

    /** Whether the other player may swap after the fourth move, which must therefore aim at an even game. */
    boolean swapsAfterFourth() {
        return rule == OpeningRule.SOOSYRV_8 || rule == OpeningRule.TARAGUCHI_10;
    }

    OpeningTerms declaring(int count) {
        return new OpeningTerms(rule, count);
    }
}
