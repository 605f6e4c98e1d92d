package fivefold.game.rules;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Names the shapes that a stone would make, under the position's rule. */
public final class Shapes {
    private Shapes() {}

    /** The shape along one line if {@code side} put a stone on a free point. */
    public static Shape madeBy(Position position, Side side, Point point, Direction direction) {
        Grid grid = Grid.of(position);
        grid.put(point, side);
        return classify(new Row(grid, position.rule(), side, point, direction));
    }

    static Shape classify(Row row) {
        if (row.wins()) {
            return Shape.FIVE;
        }
        if (row.length() > 5) {
            return Shape.OVERLINE;
        }
        if (isUnstoppable(row)) {
            return row.length() == 4 ? Shape.OPEN_FOUR : Shape.DOUBLE_FOUR;
        }
        if (isFour(row)) {
            return Shape.FOUR;
        }
        if (row.rule().restricts(row.side())) {
            if (oneMore(row, Row::isStraightFour)) {
                return Renju.isRealThree(row) ? Shape.OPEN_THREE : Shape.FALSE_THREE;
            }
        } else if (oneMore(row, Shapes::isUnstoppable)) {
            return Shape.OPEN_THREE;
        }
        if (isThree(row)) {
            return Shape.THREE;
        }
        return oneMore(row, Shapes::isThree) ? Shape.TWO : Shape.NONE;
    }

    private static boolean isFour(Row row) {
        return row.winningPoints() > 0;
    }

    private static boolean isThree(Row row) {
        return oneMore(row, Shapes::isFour);
    }

    /** Two winning points are not always enough: in Caro, a stone on one of them can also cap the other five. */
    static boolean isUnstoppable(Row row) {
        return row.winningPoints() == 2
                && IntStream.rangeClosed(-Row.REACH - 1, Row.REACH + 1)
                        .noneMatch(offset -> row.with(offset, row.side().opponent(), () -> !isFour(row)));
    }

    static boolean oneMore(Row row, Predicate<Row> goal) {
        return IntStream.rangeClosed(-Row.REACH, Row.REACH)
                .anyMatch(offset -> row.with(offset, row.side(), () -> goal.test(row)));
    }
}
