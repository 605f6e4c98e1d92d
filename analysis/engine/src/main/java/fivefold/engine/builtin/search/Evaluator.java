package fivefold.engine.builtin.search;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Pattern;
import fivefold.engine.builtin.board.Threat;

/**
 * Judges a quiet position by what each side could make next. The side to move has weights of its own, which price the
 * move itself and so keep odd and even depths in step.
 */
final class Evaluator {
    private static final Pattern[] PATTERNS = Pattern.values();
    private static final Threat[] THREATS = Threat.values();

    private static final int TEMPO = 30;
    private static final int[] MOVER_PATTERNS = {0, 0, 0, 1, 2, 4, 5, 7, 16, 22, 18, 0, 0, 0};
    private static final int[] WAITER_PATTERNS = {0, 0, 0, 1, 2, 3, 4, 5, 10, 14, 12, 20, 20, 0};
    private static final int[] MOVER_THREATS = {0, -10, -10, 0, 8, 0, 30, 150, 0, 30, 100, 0, 0};
    private static final int[] WAITER_THREATS = {0, -10, -10, 0, 5, 0, 14, 40, 0, 16, 50, 40, 0};

    private Evaluator() {}

    static int evaluate(Board board) {
        int mover = board.mover();
        int value = TEMPO
                + worth(board, mover, MOVER_PATTERNS, MOVER_THREATS)
                - worth(board, mover ^ 1, WAITER_PATTERNS, WAITER_THREATS);
        return Math.max(-Values.MAX_ESTIMATE, Math.min(Values.MAX_ESTIMATE, value));
    }

    private static int worth(Board board, int side, int[] patternWeights, int[] threatWeights) {
        int worth = 0;
        for (int index = 0; index < PATTERNS.length; index++) {
            worth += patternWeights[index] * board.count(side, PATTERNS[index]);
        }
        for (int index = 0; index < THREATS.length; index++) {
            worth += threatWeights[index] * board.count(side, THREATS[index]);
        }
        return worth;
    }
}
