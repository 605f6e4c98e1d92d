package fivefold.engine.external;

import fivefold.engine.Request;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The moves that a request leaves to choose from. */
final class AllowedMoves {
    private AllowedMoves() {}

    static boolean allows(Position position, Request request, Point point) {
        return request.allows(point) && !isForbidden(position, point);
    }

    static boolean isForbidden(Position position, Point point) {
        return position.toMove() == Side.BLACK && position.foulAt(point) != null;
    }

    /** The one nearest to the centre, or null if there is none. */
    static @Nullable Point any(Position position, Request request) {
        int centre = position.size() / 2;
        return position.freePoints().stream()
                .sorted(Comparator.comparingInt(
                        point -> Math.abs(point.column() - centre) + Math.abs(point.row() - centre)))
                .filter(point -> position.outcome() == null && allows(position, request, point))
                .findFirst()
                .orElse(null);
    }

    static List<Point> barred(Position position, Request request) {
        return position.freePoints().stream()
                .filter(point -> !request.allows(point))
                .toList();
    }
}
