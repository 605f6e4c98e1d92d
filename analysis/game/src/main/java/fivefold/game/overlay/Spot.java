package fivefold.game.overlay;

import fivefold.game.Point;

/** A place on or beside the board, in cells from a1: {@code x} to the right, {@code y} up. */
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
