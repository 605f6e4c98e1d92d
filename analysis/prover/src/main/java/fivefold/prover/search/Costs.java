package fivefold.prover.search;

/**
 * Guesses the work that a proof takes, in thousands of nodes. A proven position costs 0, and one that the attacker
 * cannot win {@link #NEVER}.
 */
final class Costs {
    public static double[] P = {8, 0.8, 40, 3, 0.05, 4000, 3, 20, 0.5, 0.3, 1000, 4, 30, 5};

    static final double NEVER = Double.POSITIVE_INFINITY;

    private Costs() {}

    /** The cost of a position with this win rate for the attacker. */
    static double of(double winRate) {
        double rate = Math.max(1e-9, Math.min(1 - 1e-9, winRate));
        return P[2] + Math.exp((P[0] - Math.log(rate / (1 - rate))) / P[1]) * 10;
    }

    /** A move that has had much work and is still open is probably worse than it looks. */
    static double toChoose(double cost, double work) {
        return cost * Math.pow(1 + work / P[10], P[9]);
    }
}
