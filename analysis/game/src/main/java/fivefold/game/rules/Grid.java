package fivefold.game.rules;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A mutable board for trying stones out. A position owns one and never lets it change. */
public final class Grid {
    private static final byte FREE = 0;
    private static final Side[] SIDES = Side.values();

    private final int size;
    private final byte[] cells;
    private int stoneCount;

    public Grid(int size) {
        this(size, new byte[size * size], 0);
    }

    private Grid(int size, byte[] cells, int stoneCount) {
        this.size = size;
        this.cells = cells;
        this.stoneCount = stoneCount;
    }

    public Grid copy() {
        return new Grid(size, cells.clone(), stoneCount);
    }

    /** A copy of a position's stones. */
    public static Grid of(Position position) {
        Grid grid = new Grid(position.size());
        for (Side side : Side.values()) {
            position.stones(side).forEach(stone -> grid.put(stone, side));
        }
        return grid;
    }

    public int size() {
        return size;
    }

    public int stoneCount() {
        return stoneCount;
    }

    /** The stone on a point; null if there is none, or no such point. */
    public @Nullable Side at(int column, int row) {
        int cell = contains(column, row) ? cells[column * size + row] : FREE;
        return cell == FREE ? null : SIDES[cell - 1];
    }

    public boolean isFree(int column, int row) {
        return contains(column, row) && cells[column * size + row] == FREE;
    }

    public void put(Point point, @Nullable Side stone) {
        int index = point.column() * size + point.row();
        stoneCount += (stone == null ? 0 : 1) - (cells[index] == FREE ? 0 : 1);
        cells[index] = encode(stone);
    }

    /** The points that hold this side's stones, or the free ones for null, sorted. */
    public List<Point> pointsOf(@Nullable Side stone) {
        byte wanted = encode(stone);
        List<Point> points = new ArrayList<>();
        for (int index = 0; index < cells.length; index++) {
            if (cells[index] == wanted) {
                points.add(Point.of(index / size, index % size));
            }
        }
        return Collections.unmodifiableList(points);
    }

    private boolean contains(int column, int row) {
        return column >= 0 && column < size && row >= 0 && row < size;
    }

    private static byte encode(@Nullable Side stone) {
        return stone == null ? FREE : (byte) (stone.ordinal() + 1);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Grid that && Arrays.equals(cells, that.cells);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(cells);
    }
}
