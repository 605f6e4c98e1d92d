package fivefold.engine.preparation;

import fivefold.engine.Request;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.Symmetry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The fifth moves that Black may offer in Renju, of which no two may be symmetric. As at the board, it is the shape of
 * the stones that counts, whether or not it lies in the very centre.
 */
public final class Offers {
    private Offers() {}

    /** A request for the best {@code count} moves, in which one point stands for all that are symmetric to it. */
    public static Request request(Position position, Request limits, int count) {
        List<Turn> turns = Arrays.stream(Symmetry.values())
                .map(view -> Turn.of(view, position))
                .filter(turn -> turn.keeps(position))
                .toList();
        Set<Point> excluded = new HashSet<>(limits.excluded());
        for (Point point : centreFirst(position)) {
            if (limits.allows(point) && !excluded.contains(point)) {
                turns.stream()
                        .flatMap(turn -> Stream.ofNullable(turn.apply(point)))
                        .filter(twin -> !twin.equals(point))
                        .forEach(excluded::add);
            }
        }
        return limits.withLines(count).withExcluded(excluded);
    }

    private static List<Point> centreFirst(Position position) {
        double centre = (position.size() - 1) / 2.0;
        return position.freePoints().stream()
                .sorted(Comparator.comparingDouble(point -> Math.hypot(point.column() - centre, point.row() - centre)))
                .toList();
    }

    /** A turn of the board, and then the shift that brings the stones back to where they lay. */
    private record Turn(Symmetry view, int size, int right, int up) {
        static Turn of(Symmetry view, Position position) {
            List<Point> stones = new ArrayList<>(position.stones(Side.BLACK));
            stones.addAll(position.stones(Side.WHITE));
            if (stones.isEmpty()) {
                return new Turn(view, position.size(), 0, 0);
            }
            Point home = Collections.min(stones);
            Point away = Collections.min(view.apply(stones, position.size()));
            return new Turn(view, position.size(), home.column() - away.column(), home.row() - away.row());
        }

        boolean keeps(Position position) {
            return Arrays.stream(Side.values())
                    .allMatch(side -> position.stones(side).stream().allMatch(stone -> {
                        Point image = apply(stone);
                        return image != null && position.stoneAt(image) == side;
                    }));
        }

        @Nullable
        Point apply(Point point) {
            Point turned = view.apply(point, size);
            int column = turned.column() + right;
            int row = turned.row() + up;
            return Math.min(column, row) >= 0 && Math.max(column, row) < size ? Point.of(column, row) : null;
        }
    }
}
