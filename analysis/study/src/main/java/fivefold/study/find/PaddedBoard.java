package fivefold.study.find;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A board with so wide a rim that a shape laid anywhere on it stays within the array. */
final class PaddedBoard {
    static final byte RIM = 0;
    static final byte EMPTY = 1;
    static final byte BLACK = 2;
    static final byte WHITE = 3;

    private static final int MARGIN = Position.MAX_SIZE;

    /** One rim serves the columns on both sides of it. */
    private static final int STRIDE = 2 * MARGIN;

    private final byte[] cells = new byte[(3 * MARGIN + 1) * STRIDE];

    PaddedBoard(int size) {
        for (int column = 0; column < size; column++) {
            int bottom = cell(Point.of(column, 0));
            Arrays.fill(cells, bottom, bottom + size, EMPTY);
        }
    }

    static byte contentOf(@Nullable Side stone) {
        return stone == null ? EMPTY : stone == Side.BLACK ? BLACK : WHITE;
    }

    static int cell(Point point) {
        return (point.column() + MARGIN) * STRIDE + point.row();
    }

    static Point point(int cell) {
        return Point.of(cell / STRIDE - MARGIN, cell % STRIDE);
    }

    byte at(int cell) {
        return cells[cell];
    }

    void set(Point point, @Nullable Side stone) {
        cells[cell(point)] = contentOf(stone);
    }
}
