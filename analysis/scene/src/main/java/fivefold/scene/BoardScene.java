package fivefold.scene;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.overlay.BoardOverlay;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Ink;
import fivefold.game.overlay.Spot;
import fivefold.game.text.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/** Composes the picture of a board: wood, grid, stones, the overlays, and how the game ended. */
public final class BoardScene {
    static final Messages TEXT = Messages.of(BoardScene.class);

    /** The wood beyond the outer lines. */
    static final double MARGIN = 1;

    /** The room left of the wood, for the evaluation bar. */
    static final double GUTTER = 0.5;

    public static final Ink WOOD = Ink.of(0xE3BE80);
    public static final Ink LINES = Ink.of(0x5B4322);

    private static final double RUN_ON = 0.4;

    private BoardScene() {}

    public static Spot bottomLeft() {
        return new Spot(-MARGIN - GUTTER, -MARGIN);
    }

    public static Spot topRight(int size) {
        return new Spot(size - 1 + MARGIN, size - 1 + MARGIN);
    }

    /** The figures of a board with these overlays, in painting order. The caller may add to the list. */
    public static List<Figure> compose(BoardState state, List<? extends BoardOverlay> overlays) {
        Position position = state.position();
        BoardState layered = state.under(overlays);
        List<Figure> markings = new ArrayList<>();
        grid(position.size(), Area.whole(position.size()), markings::add);
        overlays.stream().filter(Layer::isPrinted).forEach(overlay -> overlay.draw(layered, markings::add));

        List<Figure> scene = new ArrayList<>();
        scene.add(new Figure.Wood(new Spot(-MARGIN, -MARGIN), topRight(position.size()), markings));
        for (Side side : Side.values()) {
            position.stones(side).forEach(point -> scene.add(new Figure.Stone(point, side, 1)));
        }
        GameFigures.outcome(position, scene::add);
        overlays.stream()
                .filter(overlay -> !Layer.isPrinted(overlay))
                .sorted(Comparator.comparingInt(BoardOverlay::level))
                .forEach(overlay -> overlay.draw(layered, scene::add));
        return scene;
    }

    /** Below and left of the grid, or on the far sides. */
    static void coordinates(int size, boolean far, Consumer<Figure> scene) {
        coordinates(size, Area.whole(size), far, scene);
    }

    static void coordinates(int size, Area area, boolean far, Consumer<Figure> scene) {
        double x = far ? area.right() + 0.72 : area.left() - 0.72;
        double y = far ? area.top() + 0.72 : area.bottom() - 0.72;
        double height = size > 17 ? 0.42 : 0.34;
        for (int column = area.left(); column <= area.right(); column++) {
            String letter = Point.of(column, 0).toString().substring(0, 1);
            scene.accept(new Figure.Caption(new Spot(column, y), letter, height, 1, false, LINES));
        }
        for (int row = area.bottom(); row <= area.top(); row++) {
            scene.accept(new Figure.Caption(new Spot(x, row), Integer.toString(row + 1), height, 1, false, LINES));
        }
    }

    /** A line of text above the grid, unless coordinates are there. */
    static void legend(BoardState state, String text, Consumer<Figure> scene) {
        if (!text.isEmpty() && !state.layers().contains(Layer.FAR_COORDINATES)) {
            int size = state.position().size();
            scene.accept(
                    new Figure.Caption(new Spot((size - 1) / 2.0, size - 1 + 0.72), text, 0.3, size, false, LINES));
        }
    }

    /** Where the area is not bounded by the board's edge, the lines run on a little to show that. */
    static void grid(int size, Area area, Consumer<Figure> scene) {
        int last = size - 1;
        Spot low = new Spot(Math.max(0, area.left() - RUN_ON), Math.max(0, area.bottom() - RUN_ON));
        Spot high = new Spot(Math.min(last, area.right() + RUN_ON), Math.min(last, area.top() + RUN_ON));
        for (int i = 0; i < size; i++) {
            Ink ink = i == 0 || i == last ? LINES : LINES.withOpacity(0.62);
            if (area.holds(area.left(), i)) {
                scene.accept(new Figure.Box(new Spot(low.x(), i), new Spot(high.x(), i), ink));
            }
            if (area.holds(i, area.bottom())) {
                scene.accept(new Figure.Box(new Spot(i, low.y()), new Spot(i, high.y()), ink));
            }
        }
        starPoints(size).stream()
                .filter(star -> area.holds(star.column(), star.row()))
                .forEach(star -> scene.accept(new Figure.Disc(Spot.of(star), 0.085, LINES)));
    }

    private static List<Point> starPoints(int size) {
        List<Point> stars = new ArrayList<>();
        if (size % 2 == 1) {
            stars.add(Point.of(size / 2, size / 2));
        }
        if (size >= 9) {
            int near = size >= 13 ? 3 : 2;
            int far = size - 1 - near;
            stars.addAll(List.of(Point.of(near, near), Point.of(near, far), Point.of(far, near), Point.of(far, far)));
        }
        return stars;
    }
}
