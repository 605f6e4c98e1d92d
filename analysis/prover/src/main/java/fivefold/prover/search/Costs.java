package fivefold.prover.search;

/**
 * Guesses the work that a proof takes. Costs and work are both in thousands of nodes. A proven position costs 0, and one
 * that the attacker cannot win {@link #NEVER}.
 */
final class Costs {
    static final double NEVER = Double.POSITIVE_INFINITY;

    static final double NODES_A_UNIT = 1000;

    /** Even a certain win takes one sweep of the defences. */
    static final double LEAST = 40;

    /** The engine's first look at a position. */
    static final double FIRST_EFFORT = 3;

    /** What a win rate of 50 % costs. Each {@link #LOG_ODDS_A_FACTOR_E} more make it e times as cheap. */
    private static final double OF_AN_EVEN_GAME = 220_000;

    private static final double LOG_ODDS_A_FACTOR_E = 0.8;
    private static final double SUREST = 1 - 1e-9;

    private static final double PATIENCE = 1000;
    private static final double IMPATIENCE = 0.35;
    private static final double MOST_WORK_PASSED_ON = 2500;

    private Costs() {}

    static boolean isOpen(double cost) {
        return cost > 0 && cost < NEVER;
    }

    /** The cost of a position with this win rate for the attacker. */
    static double of(double winRate) {
        double rate = Math.max(1 - SUREST, Math.min(SUREST, winRate));
        return LEAST + OF_AN_EVEN_GAME * Math.pow((1 - rate) / rate, 1 / LOG_ODDS_A_FACTOR_E);
    }

    /** A move that has had much work and is still open is probably worse than it looks. */
    static double toChoose(double cost, double work) {
        return cost * Math.pow(1 + work / PATIENCE, IMPATIENCE);
    }

    /** The same doubt for the moves before it. It has a bound, or it would multiply until no long line could be chosen. */
    static double toPassOn(double cost, double work) {
        return toChoose(cost, Math.min(work, MOST_WORK_PASSED_ON));
    }
}
