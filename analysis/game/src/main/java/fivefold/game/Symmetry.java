package fivefold.game;

import java.util.List;

/** The eight ways to turn or mirror a board. Rotations are clockwise. */
public enum Symmetry {
    IDENTITY,
    ROTATE_90,
    ROTATE_180,
    ROTATE_270,
    MIRROR_LEFT_RIGHT,
    MIRROR_TOP_BOTTOM,
    MIRROR_RISING_DIAGONAL,
    MIRROR_FALLING_DIAGONAL;

    /** Where a point lands on a board of {@code size} lines each way. The point must be on that board. */
    public Point apply(Point point, int size) {
        int x = point.column();
        int y = point.row();
        int last = size - 1;
        return switch (this) {
            case IDENTITY -> point;
            case ROTATE_90 -> Point.of(y, last - x);
            case ROTATE_180 -> Point.of(last - x, last - y);
            case ROTATE_270 -> Point.of(last - y, x);
            case MIRROR_LEFT_RIGHT -> Point.of(last - x, y);
            case MIRROR_TOP_BOTTOM -> Point.of(x, last - y);
            case MIRROR_RISING_DIAGONAL -> Point.of(y, x);
            case MIRROR_FALLING_DIAGONAL -> Point.of(last - y, last - x);
        };
    }

    /** Where a move lands; a pass stays a pass. */
    public Move apply(Move move, int size) {
        return move instanceof Point point ? apply(point, size) : move;
    }

    /** Where each point lands, in the order given. */
    public List<Point> apply(List<Point> points, int size) {
        return points.stream().map(point -> apply(point, size)).toList();
    }

    /** The symmetry that undoes this one. All but the quarter turns undo themselves. */
    public Symmetry inverse() {
        return switch (this) {
            case ROTATE_90 -> ROTATE_270;
            case ROTATE_270 -> ROTATE_90;
            default -> this;
        };
    }
}
