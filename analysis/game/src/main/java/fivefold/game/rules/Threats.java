package fivefold.game.rules;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Finds the fours and open threes that stand on a board, by the rules alone. */
public final class Threats {
    private Threats() {}

    /** The points on which a side would win at once, whoever is to move. */
    public static List<Point> fives(Position position, Side side) {
        Grid grid = Grid.of(position);
        List<Point> fives = new ArrayList<>();
        for (Point point : position.freePoints()) {
            grid.put(point, side);
            if (Arrays.stream(Direction.values())
                    .anyMatch(direction -> new Row(grid, position.rule(), side, point, direction).wins())) {
                fives.add(point);
            }
            grid.put(point, null);
        }
        return fives;
    }

    /** The allowed moves after which the opponent, who has a four, has no five. In Caro there can be several. */
    public static List<Point> blocks(Position position) {
        Side attacker = position.toMove().opponent();
        List<Point> fives = fives(position, attacker);
        List<Point> tries = position.rule() == Rule.CARO && !fives.isEmpty() ? position.freePoints() : fives;
        return tries.stream()
                .filter(point -> isAllowed(position, position.toMove(), point))
                .filter(point -> fives(position.play(point), attacker).isEmpty())
                .toList();
    }

    /** If the side to move has no five and cannot stop one: an allowed move, and the five that follows. Else empty. */
    public static List<Point> lossInTwo(Position position) {
        Side mover = position.toMove();
        List<Point> fives = fives(position, mover.opponent());
        if (fives.isEmpty()
                || !fives(position, mover).isEmpty()
                || !blocks(position).isEmpty()) {
            return List.of();
        }
        return Stream.concat(fives.stream(), position.freePoints().stream())
                .filter(point -> isAllowed(position, mover, point))
                .findFirst()
                .map(move -> List.of(
                        move, fives(position.play(move), mover.opponent()).get(0)))
                .orElse(List.of());
    }

    /** The end stones of a three that a side can make into an open four; empty if it has none. */
    public static List<Point> openThree(Position position, Side side) {
        Grid grid = Grid.of(position);
        for (Point point : position.freePoints()) {
            grid.put(point, side);
            for (Direction direction : Direction.values()) {
                Row row = new Row(grid, position.rule(), side, point, direction);
                if (row.length() == 4 && Shapes.isUnstoppable(row) && isAllowed(position, side, point)) {
                    List<Point> stones = row.run().stream()
                            .filter(stone -> !stone.equals(point))
                            .toList();
                    return List.of(stones.get(0), stones.get(stones.size() - 1));
                }
            }
            grid.put(point, null);
        }
        return List.of();
    }

    /** The strongest shape that the side to move would make on a free point. */
    public static Shape madeAt(Position position, Point point) {
        return Arrays.stream(Direction.values())
                .map(direction -> Shapes.madeBy(position, position.toMove(), point, direction))
                .max(Comparator.naturalOrder())
                .orElseThrow();
    }

    public static boolean isAllowed(Position position, Side side, Point point) {
        return !position.rule().restricts(side) || position.foulAt(point) == null;
    }
}
