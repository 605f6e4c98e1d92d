package fivefold.game.study;

import fivefold.game.Point;
import java.util.List;

/**
 * What happened under a tournament opening rule, beyond the stones that stayed on the board.
 *
 * @param rule such as "swap2" or "soosyrv-8"; empty for a free opening
 * @param swaps the numbers of the moves after which the players changed colours
 * @param offers the fifth moves that Black offered
 */
public record OpeningPlay(String rule, List<Integer> swaps, List<Point> offers) {
    /** A free opening: no rule, no swaps and no offers. */
    public static final OpeningPlay NONE = new OpeningPlay("", List.of(), List.of());

    /** Copies the lists. Nothing checks them against the rule. */
    public OpeningPlay {
        swaps = List.copyOf(swaps);
        offers = List.copyOf(offers);
    }
}
