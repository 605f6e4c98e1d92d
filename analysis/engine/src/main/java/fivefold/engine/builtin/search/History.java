package fivefold.engine.builtin.search;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;

/** Which moves have refuted others lately in this search: such a move tends to work in neighbouring lines too. */
final class History {
    private static final int LIMIT = 4096;
    private static final int POINTS_A_PROMISE = 48;
    private static final int KILLER_BONUS = 80;

    private final int[] merits = new int[2 * Cells.COUNT];
    private final int[] killers = new int[Board.MAX_MOVES];

    /** What to add to a move's {@link Policy#promise}. */
    int bonus(Board board, int cell) {
        return merits[2 * cell + board.mover()] / POINTS_A_PROMISE + (killers[board.ply()] == cell ? KILLER_BONUS : 0);
    }

    void reward(Board board, int cell, int depth) {
        killers[board.ply()] = cell;
        adjust(2 * cell + board.mover(), weight(depth));
    }

    void penalize(Board board, int cell, int depth) {
        adjust(2 * cell + board.mover(), -weight(depth));
    }

    private static int weight(int depth) {
        return Math.min(LIMIT / 4, 8 * (depth + 1) * (depth + 1));
    }

    /** Each change also fades the old merit, which therefore stays within the limit however long the search. */
    private void adjust(int index, int change) {
        merits[index] += change - merits[index] * Math.abs(change) / LIMIT;
    }
}
