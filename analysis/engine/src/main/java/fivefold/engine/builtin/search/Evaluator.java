package fivefold.engine.builtin.search;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Pattern;
import fivefold.engine.builtin.board.Threat;

/**
 * Judges a quiet position by what each side could make next. The side to move has weights of its own, which price the
 * move itself and so keep odd and even depths in step.
 *
 * <p>The weights are log odds of winning, fitted to self-play, and listed in the order of {@link Pattern} and
 * {@link Threat}. The first cell with a threat counts apart from the rest: one can be blocked, two seldom can. Ones
 * weigh nothing, as their number tells only the size of the board.
 */
final class Evaluator {
    private static final Pattern[] PATTERNS = Pattern.values();
    private static final Threat[] THREATS = Threat.values();

    private static final int WEIGHTS_A_POINT = 4;
    private static final int RENJU_BLACK = -225;

    /** Above its fitted value, at which odd depths score higher than even ones on average. */
    private static final int TEMPO = 560;

    private static final int[] MOVER_PATTERNS = {0, 0, 0, 0, 9, 11, 32, 65, 51, 81, 99, 0, 0, 0};
    private static final int[] MOVER_THREATS = {0, -159, -37, -6, 42, 110, 164, 321, 196, 418, 464, 0, 0};
    private static final int[] MOVER_FIRSTS = {0, -94, -17, 0, 0, 61, 377, -69, 105, 86, 54, 0, 0};

    private static final int[] WAITER_PATTERNS = {0, 0, 0, 0, 10, 50, 72, 110, 68, 59, 91, 77, 112, 0};
    private static final int[] WAITER_THREATS = {0, -129, 26, -57, -59, 70, 94, 162, 195, 428, 658, 568, 0};
    private static final int[] WAITER_FIRSTS = {0, -65, 3, 0, 0, 50, 224, 90, -67, -83, 367, 300, 0};

    private Evaluator() {}

    static int evaluate(Board board) {
        int mover = board.mover();
        int sum = TEMPO
                + worth(board, mover, MOVER_PATTERNS, MOVER_THREATS, MOVER_FIRSTS)
                - worth(board, mover ^ 1, WAITER_PATTERNS, WAITER_THREATS, WAITER_FIRSTS);
        return Values.clamp(sum / WEIGHTS_A_POINT);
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
