package fivefold.game.overlay;

import fivefold.game.Point;

/**
 * A place on or beside the board, in cells from a1.
 *
 * @param x to the right; a whole number is on that column
 * @param y upwards; a whole number is on that row
 */
public record Spot(double x, double y) {
    /** The middle of a point. */
    public static Spot of(Point point) {
        return new Spot(point.column(), point.row());
    }

    /** The spot so many cells away. */
    public Spot plus(double right, double up) {
        return new Spot(x + right, y + up);
    }
}
