package fivefold.engine.preparation;

import fivefold.engine.Request;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.symmetry.EquivalentMoves;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The fifth moves that Black may offer in Renju, of which no two may be {@linkplain EquivalentMoves symmetric}.
 */
public final class Offers {
    private Offers() {}

    /** A request for the best {@code count} moves, in which one point stands for all that are symmetric to it. */
    public static Request request(Position position, Request limits, int count) {
        EquivalentMoves twins = EquivalentMoves.in(position);
        Set<Point> excluded = new HashSet<>(limits.excluded());
        for (Point point : centreFirst(position)) {
            if (limits.allows(point) && !excluded.contains(point)) {
                twins.of(point).stream().skip(1).forEach(excluded::add);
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
}
