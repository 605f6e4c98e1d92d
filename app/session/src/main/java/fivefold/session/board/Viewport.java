package fivefold.session.board;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.overlay.Spot;
import fivefold.scene.BoardScene;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a board lies on a canvas. Cells are a whole number of pixels, which keeps the grid sharp.
 *
 * @param originX the pixel column of a1
 * @param originY the pixel row of a1
 */
public record Viewport(int size, int cell, int originX, int originY) {
    private static final int PADDING = 4;

    /** The largest board that fits, centred. */
    public static Viewport fit(int size, int width, int height) {
        return fit(size, BoardScene.bottomLeft(), BoardScene.topRight(size), width, height);
    }

    /** The same for the part of a board's plane between two corners. */
    public static Viewport fit(int size, Spot low, Spot high, int width, int height) {
        double across = (width - 2 * PADDING) / (high.x() - low.x());
        double down = (height - 2 * PADDING) / (high.y() - low.y());
        int cell = Math.max(2, (int) Math.min(across, down));
        return new Viewport(size, cell, (int) Math.round((width - (low.x() + high.x()) * cell) / 2), (int)
                Math.round((height + (low.y() + high.y()) * cell) / 2));
    }

    /** A board with cells of this size, which has the point nearest to the middle of its stones at a pixel. */
    public static Viewport aroundStones(Position position, int cell, int x, int y) {
        List<Point> stones = Stream.of(Side.values())
                .flatMap(side -> position.stones(side).stream())
                .toList();
        double middle = (position.size() - 1) / 2.0;
        int column = (int)
                Math.round(stones.stream().mapToInt(Point::column).average().orElse(middle));
        int row =
                (int) Math.round(stones.stream().mapToInt(Point::row).average().orElse(middle));
        return new Viewport(position.size(), cell, x - column * cell, y + row * cell);
    }

    public double x(Spot spot) {
        return originX + spot.x() * cell;
    }

    public double y(Spot spot) {
        return originY - spot.y() * cell;
    }

    /** The nearest point, or null more than half a cell outside the grid. */
    public @Nullable Point pointAt(int x, int y) {
        int column = Math.round((x - originX) / (float) cell);
        int row = Math.round((originY - y) / (float) cell);
        return column >= 0 && column < size && row >= 0 && row < size ? Point.of(column, row) : null;
    }
}
