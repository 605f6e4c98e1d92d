package fivefold.game;

import java.util.Arrays;
import java.util.Objects;

/**
 * An intersection, and the move that puts a stone there. Points sort by column, then by row.
 *
 * @param column from 0 at the left, written {@code a}
 * @param row from 0 at the bottom, written {@code 1}
 */
public record Point(int column, int row) implements Move, Comparable<Point> {
    private static final int SIDE = Position.MAX_SIZE;
    private static final Point[] SHARED = new Point[SIDE * SIDE];

    static {
        Arrays.setAll(SHARED, index -> new Point(index / SIDE, index % SIDE));
    }

    /** Throws {@link IndexOutOfBoundsException} unless both lie from 0 to below {@link Position#MAX_SIZE}. */
    public Point {
        Objects.checkIndex(column, SIDE);
        Objects.checkIndex(row, SIDE);
    }

    /** Returns a shared instance, so that millions of moves cost no memory of their own. */
    public static Point of(int column, int row) {
        return SHARED[Objects.checkIndex(column, SIDE) * SIDE + Objects.checkIndex(row, SIDE)];
    }

    /** Whether a board with so many lines each way has this point. */
    public boolean isOn(int boardSize) {
        return column < boardSize && row < boardSize;
    }

    /** Orders as a1, a2, and so on up each column, then b1. */
    @Override
    public int compareTo(Point other) {
        return column != other.column ? column - other.column : row - other.row;
    }

    @Override
    public String toString() {
        return Character.toString('a' + column).concat(Integer.toString(row + 1));
    }
}
