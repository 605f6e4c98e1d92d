package fivefold.engine.builtin.search;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.board.Pattern;

/** Guesses how good a move is without playing it, from what it makes and what it takes from the opponent. */
final class Policy {
    private static final int[] MAKES_PATTERN = {0, 0, 2, 6, 14, 36, 48, 40, 90, 110, 40, 0, 0, 0};
    private static final int[] TAKES_PATTERN = {0, 0, 1, 3, 6, 18, 26, 20, 55, 70, 40, 100, 100, 0};
    private static final int[] MAKES_THREAT = {0, 0, 0, 0, 20, 0, 50, 300, 0, 60, 300, 2000, 8000};
    private static final int[] TAKES_THREAT = {0, -100, -100, 0, 10, 0, 30, 120, 0, 50, 200, 200, 4000};

    private Policy() {}

    static int promise(Board board, int cell) {
        int mover = board.mover();
        int made = board.cross(mover, cell);
        int taken = board.cross(mover ^ 1, cell);
        int promise = MAKES_THREAT[board.threat(mover, cell).ordinal()]
                + TAKES_THREAT[board.threat(mover ^ 1, cell).ordinal()];
        for (int direction = 0; direction < Cells.DIRECTIONS; direction++) {
            promise += MAKES_PATTERN[Pattern.in(made, direction).ordinal()]
                    + TAKES_PATTERN[Pattern.in(taken, direction).ordinal()];
        }
        return promise;
    }
}
