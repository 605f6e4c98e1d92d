package fivefold.prover.atlas;

/**
 * What to grow, and how finely.
 *
 * @param nodes of the search that lists one move
 */
public record GrowthPlan(OpeningSet openings, long nodes, int threads) {
    public static final long USUAL_NODES = 60_000;
}
