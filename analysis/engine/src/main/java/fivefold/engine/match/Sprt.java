package fivefold.engine.match;

/**
 * The sequential probability ratio test of "the first is {@code elo0} stronger" against "it is {@code elo1} stronger",
 * in its normal approximation over pairs. Each kind of wrong verdict has a chance of 5 %.
 */
public record Sprt(double elo0, double elo1) {
    /** The log-likelihood ratio that decides, upwards or downwards. */
    public static final double BOUND = Math.log(0.95 / 0.05);

    /** What the games so far prove. */
    public enum Verdict {
        /** The difference is nearer to {@code elo0}. */
        H0,
        /** The difference is nearer to {@code elo1}. */
        H1,
        UNDECIDED
    }

    public double logLikelihoodRatio(PairStatistics results) {
        double low = PairStatistics.scoreOf(elo0);
        double high = PairStatistics.scoreOf(elo1);
        return results.pairs() * (high - low) * (2 * results.score() - low - high) / (2 * results.variance());
    }

    public Verdict verdict(PairStatistics results) {
        double ratio = logLikelihoodRatio(results);
        return ratio >= BOUND ? Verdict.H1 : ratio <= -BOUND ? Verdict.H0 : Verdict.UNDECIDED;
    }
}
