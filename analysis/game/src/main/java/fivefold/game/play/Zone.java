package fivefold.game.play;

import fivefold.game.Point;
import fivefold.game.Position;

/** Where a stone may go: at most {@code within} lines from the centre, and more than {@code beyond}. */
public record Zone(int within, int beyond) {
    public static final Zone ANYWHERE = within(Position.MAX_SIZE);

    static Zone within(int lines) {
        return new Zone(lines, -1);
    }

    static Zone beyond(int lines) {
        return new Zone(Position.MAX_SIZE, lines);
    }

    public boolean holds(Point point, int size) {
        int distance = Math.max(Math.abs(point.column() - size / 2), Math.abs(point.row() - size / 2));
        return distance <= within && distance > beyond;
    }
}
