package fivefold.game.rules;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Stones of one side along one line, as a player would name them.
 *
 * @param stones in their order along the line
 */
public record Formation(Kind kind, Side side, List<Point> stones) {
    private static final int FIVE = Row.REACH + 1;

    /** The weakest first. */
    public enum Kind {
        OPEN_TWO,
        THREE,
        OPEN_THREE,
        FOUR,
        OPEN_FOUR
    }

    /** What the side to move makes with a stone on a free point, the strongest first. */
    public static List<Formation> madeBy(Position position, Point point) {
        Grid grid = Grid.of(position);
        grid.put(point, position.toMove());
        return strongestFirst(direction -> {
            Row row = new Row(grid, position.rule(), position.toMove(), point, direction);
            Kind kind = kindOf(row);
            return kind == null ? null : new Formation(kind, row.side(), stonesOf(row));
        });
    }

    /** The opponent's formations that this stone weakens, the strongest first. */
    public static List<Formation> blockedBy(Position position, Point point) {
        Grid before = Grid.of(position);
        Grid after = before.copy();
        after.put(point, position.toMove());
        Side opponent = position.toMove().opponent();
        return strongestFirst(direction -> {
            List<Point> stones = stonesOf(new Row(before, position.rule(), opponent, point, direction));
            if (stones.size() < 2) {
                return null;
            }
            Kind was = kindOf(new Row(before, position.rule(), opponent, stones.get(0), direction));
            Kind left = kindOf(new Row(after, position.rule(), opponent, stones.get(0), direction));
            return was == null || was == left ? null : new Formation(was, opponent, stones);
        });
    }

    public Point first() {
        return stones.get(0);
    }

    public Point last() {
        return stones.get(stones.size() - 1);
    }

    /** Whether it has to be answered. */
    public boolean isThreat() {
        return kind.compareTo(Kind.OPEN_THREE) >= 0;
    }

    private static List<Formation> strongestFirst(Function<Direction, @Nullable Formation> along) {
        return Stream.of(Direction.values())
                .flatMap(direction -> Stream.ofNullable(along.apply(direction)))
                .sorted(Comparator.comparing(Formation::kind).reversed())
                .toList();
    }

    private static @Nullable Kind kindOf(Row row) {
        return switch (Shapes.classify(row)) {
            case OPEN_FOUR -> Kind.OPEN_FOUR;
            case FOUR, DOUBLE_FOUR -> Kind.FOUR;
            case OPEN_THREE -> Kind.OPEN_THREE;
            case THREE, FALSE_THREE -> Kind.THREE;
            case TWO -> Shapes.oneMore(row, more -> Shapes.classify(more) == Shape.OPEN_THREE) ? Kind.OPEN_TWO : null;
            case NONE, OVERLINE, FIVE -> null;
        };
    }

    /** The side's stones in the fullest place through the origin where it could make five. */
    private static List<Point> stonesOf(Row row) {
        return IntStream.rangeClosed(-Row.REACH, 0)
                .filter(start -> IntStream.range(start, start + FIVE)
                        .allMatch(offset -> row.isFree(offset) || row.holds(offset, row.side())))
                .mapToObj(start -> IntStream.range(start, start + FIVE)
                        .filter(offset -> row.holds(offset, row.side()))
                        .mapToObj(row::point)
                        .toList())
                .max(Comparator.comparingInt(List::size))
                .orElse(List.of());
    }
}
