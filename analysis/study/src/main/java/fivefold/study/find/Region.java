package fivefold.study.find;

import fivefold.game.Point;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A rectangle of the board, between two corners in any order.
 *
 * @param ignored points in it that may hold anything
 */
public record Region(Point corner, Point opposite, Set<Point> ignored) {
    public Region {
        ignored = Set.copyOf(ignored);
    }

    public static Region between(Point corner, Point opposite) {
        return new Region(corner, opposite, Set.of());
    }

    public Point bottomLeft() {
        return Point.of(Math.min(corner.column(), opposite.column()), Math.min(corner.row(), opposite.row()));
    }

    public Point topRight() {
        return Point.of(Math.max(corner.column(), opposite.column()), Math.max(corner.row(), opposite.row()));
    }

    /** The points that count. */
    public List<Point> points() {
        List<Point> points = new ArrayList<>();
        for (int column = bottomLeft().column(); column <= topRight().column(); column++) {
            for (int row = bottomLeft().row(); row <= topRight().row(); row++) {
                points.add(Point.of(column, row));
            }
        }
        points.removeAll(ignored);
        return points;
    }

    /** Ignores a point, or lets it count again. */
    public Region toggle(Point point) {
        Set<Point> changed = new HashSet<>(ignored);
        if (!changed.remove(point)) {
            changed.add(point);
        }
        return new Region(corner, opposite, changed);
    }
}
