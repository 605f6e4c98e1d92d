package fivefold.study.review;

import fivefold.game.Side;
import fivefold.game.study.Grade;

/**
 * A review's grade of one decision under an opening rule.
 *
 * @param ply the move after which it was made, or the fifth move for the offers and for the one that was kept
 * @param side the colour with which the player who made it went on
 * @param loss in win rate, or for a position that was offered, how far it is from even
 */
public record OpeningDecision(Kind kind, int ply, Side side, Grade grade, double loss, String words) {
    /** What was decided. */
    public enum Kind {
        /** The position that the opponent was given the choice in. */
        BALANCE,
        COLOUR,
        OFFERS,
        PICK
    }

    /** Such as "Mistake: Ann takes White, although Black has 78 %." */
    public String sentence() {
        return ReviewWords.TEXT.get("decision", ReviewWords.name(grade), words);
    }
}
