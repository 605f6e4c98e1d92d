package fivefold.engine.match;

import java.util.List;

/**
 * Strength as pairs of games show it. The two games of an opening are not independent, so the pair is the sample.
 *
 * @param counts the number of pairs that brought 0, ½, 1, 1½ and 2 points
 */
public record PairStatistics(List<Integer> counts) {
    private static final double Z_95 = 1.959964;

    public PairStatistics {
        counts = List.copyOf(counts);
    }

    public int pairs() {
        return counts.stream().mapToInt(Integer::intValue).sum();
    }

    /** The share of the points, from 0 to 1. */
    public double score() {
        double sum = 0;
        for (int halves = 0; halves < counts.size(); halves++) {
            sum += counts.get(halves) * halves / 4.0;
        }
        return pairs() == 0 ? 0.5 : sum / pairs();
    }

    /** The difference in rating; infinite if one side has all the points. */
    public double elo() {
        return eloOf(score());
    }

    /** The lower end of the 95 % interval of {@link #elo}. */
    public double eloLow() {
        return eloOf(score() - scoreError());
    }

    public double eloHigh() {
        return eloOf(score() + scoreError());
    }

    /** Half the width of the 95 % interval. */
    public double eloError() {
        return (eloHigh() - eloLow()) / 2;
    }

    /**
     * The variance of a pair's score. One more pair, half won and half lost, is counted in, so that a few equal results
     * do not pass for certainty.
     */
    double variance() {
        double mean = score();
        double squares = (mean * mean + (1 - mean) * (1 - mean)) / 2;
        for (int halves = 0; halves < counts.size(); halves++) {
            squares += counts.get(halves) * Math.pow(halves / 4.0 - mean, 2);
        }
        return squares / (pairs() + 1);
    }

    static double scoreOf(double elo) {
        return 1 / (1 + Math.pow(10, -elo / 400));
    }

    private double scoreError() {
        return Z_95 * Math.sqrt(variance() / pairs());
    }

    private static double eloOf(double score) {
        double share = Math.max(0, Math.min(1, score));
        return 400 * Math.log10(share / (1 - share));
    }
}
