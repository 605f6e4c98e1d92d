package fivefold.engine.builtin.search;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;
import fivefold.game.Point;
import java.util.Arrays;
import java.util.List;

/** The best line found from each ply of the line being searched. */
final class Variations {
    private final int[][] lines = new int[Board.MAX_MOVES][Board.MAX_MOVES];
    private final int[] lengths = new int[Board.MAX_MOVES];

    void clear(int ply) {
        lengths[ply] = 0;
    }

    /** Makes the line from this ply a move, followed by the line from the next ply. */
    void extend(int ply, int move) {
        lines[ply][0] = move;
        System.arraycopy(lines[ply + 1], 0, lines[ply], 1, lengths[ply + 1]);
        lengths[ply] = lengths[ply + 1] + 1;
    }

    /** Makes the line from this ply a single move. */
    void end(int ply, int move) {
        clear(ply + 1);
        extend(ply, move);
    }

    List<Point> from(int ply) {
        return Arrays.stream(lines[ply], 0, lengths[ply])
                .mapToObj(Cells::toPoint)
                .toList();
    }
}
