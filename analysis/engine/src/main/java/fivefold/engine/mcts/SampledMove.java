package fivefold.engine.mcts;

import java.util.List;

/** A move in the sampled tree. Its results are for the side that makes it. */
final class SampledMove {
    /** About what one takes, with its place in an array. */
    static final int BYTES = 44;

    private static final SampledMove[] NONE = {};
    private static final double EXPLORATION = 1.1;

    /** A move that has not been tried is taken to be this much worse than those that have. */
    private static final double DOUBT = 0.15;

    final int cell;
    final float prior;
    private int visits;
    private double points;
    private SampledMove[] replies = NONE;

    SampledMove(int cell, double prior) {
        this.cell = cell;
        this.prior = (float) prior;
    }

    int visits() {
        return visits;
    }

    double winRate() {
        return Math.min(1, points / Math.max(1, visits));
    }

    List<SampledMove> replies() {
        return List.of(replies);
    }

    boolean isLeaf() {
        return replies.length == 0;
    }

    void grow(SampledMove[] moves) {
        replies = moves;
    }

    void record(double result) {
        visits++;
        points += result;
    }

    /** The reply with the highest upper bound, by the PUCT rule. */
    SampledMove mostPromising() {
        double untried = 1 - winRate() - DOUBT;
        double curiosity = EXPLORATION * Math.sqrt(visits + 1.0);
        SampledMove best = replies[0];
        double highest = Double.NEGATIVE_INFINITY;
        for (SampledMove reply : replies) {
            double bound =
                    (reply.visits == 0 ? untried : reply.winRate()) + curiosity * reply.prior / (1 + reply.visits);
            if (bound > highest) {
                highest = bound;
                best = reply;
            }
        }
        return best;
    }
}
