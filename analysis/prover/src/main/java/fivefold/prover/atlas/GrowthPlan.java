package fivefold.prover.atlas;

import fivefold.game.opening.Opening;
import java.util.List;

/**
 * What to grow, and how finely.
 *
 * @param nodes of the search that lists one move
 */
public record GrowthPlan(List<Opening> openings, long nodes, int threads) {
    public static final long USUAL_NODES = 60_000;
}
