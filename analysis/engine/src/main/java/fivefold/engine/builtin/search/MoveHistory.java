package fivefold.engine.builtin.search;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;

/** Which moves have refuted others in this search: such a move tends to work in neighbouring lines too. */
final class MoveHistory {
    private static final int LIMIT = 4096;

    private final int[] merits = new int[2 * Cells.COUNT];
    private final int[] killers = new int[Board.MAX_MOVES];
    /** The move that last refuted each move. */
    private final int[] counters = new int[2 * Cells.COUNT];

    private final int historyBonus;
    private final int killerBonus;
    private final int counterBonus;

    MoveHistory(Selectivity selectivity) {
        historyBonus = selectivity.of(SearchParameter.HISTORY_BONUS);
        killerBonus = selectivity.of(SearchParameter.KILLER_BONUS);
        counterBonus = selectivity.of(SearchParameter.COUNTER_BONUS);
    }

    /** What to add to a move's promise. */
    int bonus(Board board, int cell) {
        return merits[2 * cell + board.mover()] * historyBonus / LIMIT
                + (killers[board.ply()] == cell ? killerBonus : 0)
                + (counters[lastMove(board)] == cell ? counterBonus : 0);
    }

    void reward(Board board, int cell, int depth) {
        killers[board.ply()] = cell;
        counters[lastMove(board)] = cell;
        adjust(board, cell, gain(depth));
    }

    /** For a move that was tried before the one that refuted. */
    void blame(Board board, int cell, int depth) {
        adjust(board, cell, -gain(depth) / 2);
    }

    /** Each change also fades the old merit, which therefore stays within the limit however long the search. */
    private void adjust(Board board, int cell, int change) {
        int index = 2 * cell + board.mover();
        merits[index] += change - merits[index] * Math.abs(change) / LIMIT;
    }

    private static int gain(int depth) {
        int plies = depth / Selectivity.PLY + 1;
        return Math.min(LIMIT / 4, 8 * plies * plies);
    }

    private static int lastMove(Board board) {
        return 2 * board.recentMove(1) + board.mover();
    }
}
