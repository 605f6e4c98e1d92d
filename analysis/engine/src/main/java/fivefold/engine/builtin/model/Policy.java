package fivefold.engine.builtin.model;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Threat;
import java.util.function.IntConsumer;

/**
 * Guesses how good a move is without playing it: from what it makes, what it takes from the opponent, and where it lies
 * from the last two moves.
 */
public final class Policy {
    /** So much more promise makes a move e times as likely to be the search's choice. */
    public static final int LOG_ODDS = 50;

    /** Keeps a sum from being zero, which marks one that has not been worked out. */
    private static final int BIAS = 1 << 13;

    private final int[] weights;
    private final short[] made = new short[1 << 16];
    private final short[] taken = new short[1 << 16];

    Policy(int[] weights) {
        this.weights = weights;
    }

    public int promise(Board board, int cell) {
        int mover = board.mover();
        int promise = ofCross(made, Terms.MADE_CROSS, board, mover, cell)
                + ofCross(taken, Terms.TAKEN_CROSS, board, mover ^ 1, cell)
                + weights[Terms.contest(board.threatIndex(mover, cell), board.threatIndex(mover ^ 1, cell))];
        return promise + nearness(board, 1, cell) + nearness(board, 2, cell);
    }

    /** The terms that {@link #promise} sums. */
    public static void terms(Board board, int cell, IntConsumer terms) {
        int mover = board.mover();
        Terms.ofCross(Terms.MADE_CROSS, board.cross(mover, cell), board.threat(mover, cell), terms);
        Terms.ofCross(Terms.TAKEN_CROSS, board.cross(mover ^ 1, cell), board.threat(mover ^ 1, cell), terms);
        terms.accept(Terms.contest(board.threatIndex(mover, cell), board.threatIndex(mover ^ 1, cell)));
        for (int pliesAgo = 1; pliesAgo <= Math.min(2, board.ply()); pliesAgo++) {
            terms.accept(Terms.nearness(pliesAgo, cell, board.recentMove(pliesAgo)));
        }
    }

    private int nearness(Board board, int pliesAgo, int cell) {
        return board.ply() < pliesAgo ? 0 : weights[Terms.nearness(pliesAgo, cell, board.recentMove(pliesAgo))];
    }

    private int ofCross(short[] sums, int first, Board board, int side, int cell) {
        int known = sums[board.cross(side, cell)];
        return (known != 0 ? known : learn(sums, first, board.cross(side, cell), board.threat(side, cell))) - BIAS;
    }

    private int learn(short[] sums, int first, int cross, Threat threat) {
        int[] sum = {BIAS};
        Terms.ofCross(first, cross, threat, term -> sum[0] += weights[term]);
        sums[cross] = (short) sum[0];
        return sum[0];
    }
}
