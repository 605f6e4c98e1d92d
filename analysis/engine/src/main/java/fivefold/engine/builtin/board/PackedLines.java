package fivefold.engine.builtin.board;

import fivefold.game.Point;
import java.util.Arrays;

/**
 * The stones, kept once for each direction with a whole line in a {@code long}: the widest board and five places of
 * edge at either end fill it exactly. A {@link Window} is then one shift away, and a stone is cheap to try out.
 */
final class PackedLines {
    private static final int LINES_A_DIRECTION = 64;

    private final PatternTable table;
    private final long[] lines = new long[Cells.DIRECTIONS * LINES_A_DIRECTION];

    PackedLines(PatternTable table, int size) {
        this.table = table;
        Arrays.fill(lines, -1L);
        for (int column = 0; column < size; column++) {
            for (int row = 0; row < size; row++) {
                flip(Cells.of(Point.of(column, row)), Window.EDGE);
            }
        }
    }

    /** Puts a stone on a free cell, or takes that stone off again. */
    void toggle(int cell, int side) {
        flip(cell, Window.stoneOf(side));
    }

    int window(int cell, int direction) {
        return windowAt(line(cell, direction), place(cell, direction));
    }

    /** The four patterns that a stone on the cell makes, read afresh. */
    int cross(int side, int cell) {
        int cross = 0;
        for (int direction = 0; direction < Cells.DIRECTIONS; direction++) {
            cross |= table.pattern(side, window(cell, direction)) << (4 * direction);
        }
        return cross;
    }

    Threat threat(int side, int cross) {
        return Threat.of(table.threat(side, cross));
    }

    Pattern pattern(int side, int window) {
        return Pattern.of(table.pattern(side, window));
    }

    long line(int cell, int direction) {
        return lines[lineIndex(cell, direction)];
    }

    /** How far along its line a cell lies. */
    static int place(int cell, int direction) {
        return direction == 1 ? Cells.row(cell) : Cells.column(cell);
    }

    static int windowAt(long line, int place) {
        return (int) (line >>> (2 * place)) & Window.MASK;
    }

    private void flip(int cell, long bits) {
        for (int direction = 0; direction < Cells.DIRECTIONS; direction++) {
            lines[lineIndex(cell, direction)] ^= bits << (2 * (place(cell, direction) + Window.REACH));
        }
    }

    private static int lineIndex(int cell, int direction) {
        int line = switch (direction) {
            case 0 -> Cells.row(cell);
            case 1 -> Cells.column(cell);
            case 2 -> Cells.column(cell) - Cells.row(cell) + LINES_A_DIRECTION / 2;
            default -> Cells.column(cell) + Cells.row(cell);
        };
        return direction * LINES_A_DIRECTION + line;
    }
}
