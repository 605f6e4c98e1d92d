package fivefold.engine.builtin.search;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.board.Pattern;
import fivefold.engine.builtin.board.Threat;

/**
 * Guesses how good a move is without playing it: from what it makes, what it takes from the opponent, and how near it
 * is to the last two moves. The weights are fitted to the moves that the search chose in self-play; 50 more makes a
 * move e times as likely. They are listed in the order of {@link Pattern} and {@link Threat}, or by distance.
 */
final class Policy {
    private static final int[] MAKES_PATTERN = {0, 9, 11, 25, 23, 46, 89, 85, 40, 113, 61, 16, 16, 16};
    private static final int[] TAKES_PATTERN = {0, 10, 8, 4, 2, 37, 50, 66, 89, 142, 76, 112, 115, 12};
    private static final int[] MAKES_THREAT = {0, 21, 21, 0, 14, 121, 139, 232, 127, 131, 198, 2000, 8000};
    private static final int[] TAKES_THREAT = {0, -46, -17, -27, -41, 9, 5, 34, 72, 92, 160, 162, 4000};
    private static final int[] NEAR_THEIRS = {0, 27, 13, 14, 17, 0};
    private static final int[] NEAR_OURS = {0, 46, 30, 23, 15, 0};

    private static final int[] MAKES_PAIR = inPairs(MAKES_PATTERN);
    private static final int[] TAKES_PAIR = inPairs(TAKES_PATTERN);

    private Policy() {}

    static int promise(Board board, int cell) {
        int mover = board.mover();
        return sum(MAKES_PAIR, board.cross(mover, cell))
                + sum(TAKES_PAIR, board.cross(mover ^ 1, cell))
                + MAKES_THREAT[board.threat(mover, cell).ordinal()]
                + TAKES_THREAT[board.threat(mover ^ 1, cell).ordinal()]
                + nearness(NEAR_THEIRS, cell, board.recentMove(1))
                + nearness(NEAR_OURS, cell, board.recentMove(2));
    }

    private static int nearness(int[] weights, int cell, int move) {
        return move == Cells.NONE ? 0 : weights[Math.min(Cells.distance(cell, move), weights.length - 1)];
    }

    private static int sum(int[] pairs, int cross) {
        return pairs[cross & 0xFF] + pairs[cross >>> 8];
    }

    /** Sums for every two patterns, so that a cross takes two look-ups rather than four. */
    private static int[] inPairs(int[] weights) {
        int[] pairs = new int[1 << 8];
        for (int first = 0; first < weights.length; first++) {
            for (int second = 0; second < weights.length; second++) {
                pairs[(first << 4) | second] = weights[first] + weights[second];
            }
        }
        return pairs;
    }
}
