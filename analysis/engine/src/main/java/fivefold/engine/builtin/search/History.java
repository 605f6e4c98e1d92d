package fivefold.engine.builtin.search;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;

/** Which moves have refuted others in this search: such a move tends to work in neighbouring lines too. */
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

    /** Each reward also fades the old merit, which therefore stays within the limit however long the search. */
    void reward(Board board, int cell, int depth) {
        killers[board.ply()] = cell;
        int gain = Math.min(LIMIT / 4, 8 * (depth + 1) * (depth + 1));
        int index = 2 * cell + board.mover();
        merits[index] += gain - merits[index] * gain / LIMIT;
    }
}
