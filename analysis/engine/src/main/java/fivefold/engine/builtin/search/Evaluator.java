package fivefold.engine.builtin.search;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Pattern;
import fivefold.engine.builtin.board.Threat;

/**
 * Judges a quiet position by what each side could make next. The side to move has weights of its own, which price the
 * move itself and so keep odd and even depths in step.
 *
 * <p>The weights are log odds of winning, fitted to self-play, and listed in the order of {@link Pattern} and
 * {@link Threat}. The first cell with a threat counts apart from the rest: one can be blocked, two seldom can.
 */
final class Evaluator {
    private static final Pattern[] PATTERNS = Pattern.values();
    private static final Threat[] THREATS = Threat.values();

    private static final int WEIGHTS_A_POINT = 4;
    private static final int TEMPO = -129;
    private static final int RENJU_BLACK = -104;

    private static final int[] MOVER_PATTERNS = {0, 0, 0, 2, 7, 17, 27, 54, 54, 87, 83, 0, 0, 0};
    private static final int[] MOVER_THREATS = {0, -54, -42, -15, 13, 14, 104, 509, 84, 216, 400, 0, 0};
    private static final int[] MOVER_FIRSTS = {0, -14, 4, 0, 0, 30, 96, -75, 145, 48, 0, 0, 0};

    private static final int[] WAITER_PATTERNS = {0, 0, 0, 1, 6, 21, 28, 56, 50, 63, 69, 80, 87, 0};
    private static final int[] WAITER_THREATS = {0, -48, 11, -20, -4, 9, 91, 204, 105, 236, 282, 280, 0};
    private static final int[] WAITER_FIRSTS = {0, -8, 50, 0, 0, 7, 39, 37, 83, 38, 76, 21, 0};

    private Evaluator() {}

    static int evaluate(Board board) {
        int mover = board.mover();
        int sum = TEMPO
                + worth(board, mover, MOVER_PATTERNS, MOVER_THREATS, MOVER_FIRSTS)
                - worth(board, mover ^ 1, WAITER_PATTERNS, WAITER_THREATS, WAITER_FIRSTS);
        return Math.max(-Values.MAX_ESTIMATE, Math.min(Values.MAX_ESTIMATE, sum / WEIGHTS_A_POINT));
    }

    private static int worth(Board board, int side, int[] eachPattern, int[] eachThreat, int[] firstThreat) {
        int worth = board.restricts(side) ? RENJU_BLACK : 0;
        for (int index = 0; index < PATTERNS.length; index++) {
            worth += eachPattern[index] * board.count(side, PATTERNS[index]);
        }
        for (int index = 0; index < THREATS.length; index++) {
            int cells = board.count(side, THREATS[index]);
            worth += eachThreat[index] * cells + firstThreat[index] * Math.min(cells, 1);
        }
        return worth;
    }
}
