package fivefold.game.rules;

import fivefold.game.Point;
import fivefold.game.Rule;
import fivefold.game.Side;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** One line of a grid, seen from a stone on it. Places on the line are offsets from that stone. */
record Row(Grid grid, Rule rule, Side side, Point origin, Direction direction) {
    /** The farthest that another stone of the same five can be. */
    static final int REACH = 4;

    Point point(int offset) {
        return Point.of(column(offset), row(offset));
    }

    boolean isFree(int offset) {
        return grid.isFree(column(offset), row(offset));
    }

    /** The length of the unbroken run through the origin. */
    int length() {
        return end(1) - end(-1) + 1;
    }

    List<Point> run() {
        return IntStream.rangeClosed(end(-1), end(1)).mapToObj(this::point).toList();
    }

    boolean wins() {
        int first = end(-1);
        int last = end(1);
        int blockedEnds = (holds(first - 1, side.opponent()) ? 1 : 0) + (holds(last + 1, side.opponent()) ? 1 : 0);
        return rule.wins(side, last - first + 1, blockedEnds);
    }

    /** How many free points turn the run through the origin into a win: only the two at its ends can. */
    int winningPoints() {
        return (winsWith(end(-1) - 1) ? 1 : 0) + (winsWith(end(1) + 1) ? 1 : 0);
    }

    /** Four adjacent stones that win at either end. */
    boolean isStraightFour() {
        return length() == 4 && winningPoints() == 2;
    }

    /** Whether {@code test} holds while a stone stands on a free place; the grid is as before afterwards. */
    boolean with(int offset, Side stone, BooleanSupplier test) {
        if (!isFree(offset)) {
            return false;
        }
        grid.put(point(offset), stone);
        boolean holds = test.getAsBoolean();
        grid.put(point(offset), null);
        return holds;
    }

    /** The offset of the run's last stone, going up the line for 1 and down it for -1. */
    int end(int step) {
        int offset = 0;
        while (holds(offset + step, side)) {
            offset += step;
        }
        return offset;
    }

    private boolean winsWith(int offset) {
        return with(offset, side, this::wins);
    }

    boolean holds(int offset, Side stone) {
        return grid.at(column(offset), row(offset)) == stone;
    }

    private int column(int offset) {
        return origin.column() + offset * direction.columnStep;
    }

    private int row(int offset) {
        return origin.row() + offset * direction.rowStep;
    }
}
