package fivefold.session.board;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Ink;
import fivefold.game.overlay.Spot;
import fivefold.session.records.Document;
import fivefold.session.records.Tool;
import fivefold.study.find.Query;
import fivefold.study.find.Region;
import fivefold.study.find.ShapeQuery;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The part of the board that is being picked out as a shape to find. Each change to it starts a search. */
public final class ShapeSelection {
    private static final Ink INK = Ink.of(0x1467B8);

    private final Consumer<Supplier<Query>> find;
    private Position position;
    private @Nullable Point corner;
    private @Nullable Region region;
    private boolean eitherColour;

    public ShapeSelection(Document document, Consumer<Supplier<Query>> find) {
        this.find = find;
        this.position = document.position();
        document.changed().listen(() -> {
            if (document.tools().inHand() != Tool.SHAPE || !document.position().equals(position)) {
                position = document.position();
                corner = null;
                region = null;
            }
        });
    }

    /** The button goes down on one corner, or on the opposite one. */
    void press(Point point) {
        if (corner == null) {
            corner = point;
            region = null;
        } else {
            select(Region.between(corner, point));
        }
    }

    void release(Point point) {
        if (corner != null && !corner.equals(point)) {
            press(point);
        }
    }

    /** Lets a point hold anything, or makes it count again. */
    void toggle(Point point) {
        if (region != null) {
            select(region.toggle(point));
        }
    }

    public boolean isEitherColour() {
        return eitherColour;
    }

    public void toggleEitherColour() {
        eitherColour = !eitherColour;
        if (region != null) {
            select(region);
        }
    }

    public void draw(@Nullable Point pointer, Consumer<Figure> scene) {
        Region shown = corner == null ? region : Region.between(corner, pointer == null ? corner : pointer);
        if (shown != null) {
            outline(shown.points(), scene);
        }
    }

    /** Tints the points, and draws a line around them. */
    public static void outline(List<Point> points, Consumer<Figure> scene) {
        Set<Spot> spots = points.stream().map(Spot::of).collect(Collectors.toSet());
        for (Point point : points) {
            Spot spot = Spot.of(point);
            scene.accept(new Figure.Box(spot.plus(-0.5, -0.5), spot.plus(0.5, 0.5), INK.withOpacity(0.14)));
            for (Spot out : List.of(new Spot(1, 0), new Spot(0, 1), new Spot(-1, 0), new Spot(0, -1))) {
                if (!spots.contains(spot.plus(out.x(), out.y()))) {
                    Spot edge = spot.plus(out.x() / 2, out.y() / 2);
                    List<Spot> ends =
                            List.of(edge.plus(out.y() / 2, out.x() / 2), edge.plus(-out.y() / 2, -out.x() / 2));
                    scene.accept(new Figure.Stroke(ends, 0.07, INK));
                }
            }
        }
    }

    private void select(Region selected) {
        corner = null;
        region = selected;
        find.accept(() -> new ShapeQuery(position, selected.points(), eitherColour));
    }
}
