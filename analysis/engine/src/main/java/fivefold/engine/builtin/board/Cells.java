package fivefold.engine.builtin.board;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;

/** Points as small numbers, so that a neighbour is one addition away. Directions count from 0 to 3. */
public final class Cells {
    public static final int NONE = -1;
    public static final int DIRECTIONS = 4;

    private static final int COLUMN_BITS = 5;
    private static final int STRIDE = 1 << COLUMN_BITS;

    /** Every cell is less than this. */
    public static final int COUNT = Position.MAX_SIZE * STRIDE;

    private static final int[] STEPS = {1, STRIDE, 1 + STRIDE, 1 - STRIDE};

    private Cells() {}

    public static int of(Point point) {
        return at(point.column(), point.row());
    }

    public static int at(int column, int row) {
        return row * STRIDE + column;
    }

    public static Point toPoint(int cell) {
        return Point.of(column(cell), row(cell));
    }

    /** {@link #NONE} for a pass. */
    public static int ofMove(Move move) {
        return move instanceof Point point ? of(point) : NONE;
    }

    public static Move toMove(int cell) {
        return cell == NONE ? Move.PASS : toPoint(cell);
    }

    /** Whether one five could hold both cells. */
    public static boolean inLine(int first, int second) {
        int across = Math.abs(column(first) - column(second));
        int up = Math.abs(row(first) - row(second));
        return Math.max(across, up) <= 4 && (across == 0 || up == 0 || across == up);
    }

    /** The number of king's moves between two cells. */
    public static int distance(int first, int second) {
        return Math.max(Math.abs(column(first) - column(second)), Math.abs(row(first) - row(second)));
    }

    /** The direction from one cell to another, or {@link #NONE} if they share no line. */
    static int direction(int from, int to) {
        int across = column(to) - column(from);
        int up = row(to) - row(from);
        return up == 0 ? 0 : across == 0 ? 1 : across == up ? 2 : across == -up ? 3 : NONE;
    }

    public static int column(int cell) {
        return cell & (STRIDE - 1);
    }

    public static int row(int cell) {
        return cell >>> COLUMN_BITS;
    }

    public static int along(int cell, int direction, int offset) {
        return cell + offset * STEPS[direction];
    }
}
