package fivefold.game.study;

import fivefold.game.Point;
import java.util.List;

/**
 * What happened under a tournament opening rule, beyond the stones that stayed on the board.
 *
 * @param rule such as "swap2" or "soosyrv-8"; empty for a free opening
 * @param swaps the numbers of the moves after which the players changed colours
 * @param offers the fifth moves that Black offered
 * @param twoAdded whether, under Swap2, the second player placed the fourth and fifth stone instead of choosing a colour
 */
public record OpeningPlay(String rule, List<Integer> swaps, List<Point> offers, boolean twoAdded) {
    /** A free opening: no rule, no swaps and no offers. */
    public static final OpeningPlay NONE = new OpeningPlay("", List.of(), List.of());

    /** Copies the lists. Nothing checks them against the rule. */
    public OpeningPlay {
        swaps = List.copyOf(swaps);
        offers = List.copyOf(offers);
    }

    /** An opening in which no stones were added. */
    public OpeningPlay(String rule, List<Integer> swaps, List<Point> offers) {
        this(rule, swaps, offers, false);
    }
}
