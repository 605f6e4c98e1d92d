package fivefold.prover.atlas;

/**
 * What to grow, and how finely.
 *
 * @param nodes of the search that lists one move
 */
public record GrowthPlan(OpeningSet openings, Goal goal, long nodes, int threads) {
    public static final long USUAL_NODES = 60_000;

    /** What the time goes to, once every fourth move has its fifth moves. */
    public enum Goal {
        /** Mostly searches where a verdict is in doubt, and proofs of the likeliest mistakes. */
        VERDICTS,

        /** Proofs against each fourth move that Black seems to win, and only then the verdicts. */
        REFUTATIONS
    }
}
