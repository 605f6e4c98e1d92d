package fivefold.scene;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Ink;
import fivefold.game.overlay.Spot;
import fivefold.game.study.Marks;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Figures for an author's symbols, labels and arrows. */
public final class MarkFigures {
    private static final Ink ARROW = new Ink(0x0B7A4B, 0.85);
    private static final double PEN = 0.07;
    static final double BADGE_OFFSET = 0.44;

    private MarkFigures() {}

    static void all(BoardState state, Consumer<Figure> scene) {
        Marks marks = state.node().notes().marks();
        Position position = state.position();
        Set<Point> scored = state.scores().bestPoints();
        Predicate<Point> busy = point -> scored.contains(point) || position.foulAt(point) != null;
        marks.arrows().forEach(arrow -> arrow(arrow, scene));
        marks.symbols().forEach((point, symbol) -> {
            if (busy.test(point) || marks.labels().containsKey(point)) {
                symbol(badge(Spot.of(point).plus(-BADGE_OFFSET, -BADGE_OFFSET), scene), symbol, 0.55, Ink.BLACK, scene);
            } else {
                symbol(Spot.of(point), symbol, 1, inkAt(position, point), scene);
            }
        });
        marks.labels().forEach((point, label) -> {
            if (busy.test(point)) {
                Spot corner = badge(Spot.of(point).plus(-BADGE_OFFSET, BADGE_OFFSET), scene);
                scene.accept(new Figure.Caption(corner, label, 0.32, 0.6, true, Ink.BLACK));
                return;
            }
            if (position.isFree(point)) {
                scene.accept(new Figure.Disc(Spot.of(point), 0.36, state.wood()));
            }
            scene.accept(new Figure.Caption(Spot.of(point), label, 0.52, 0.9, true, inkAt(position, point)));
        });
    }

    public static void arrow(Marks.Arrow arrow, Consumer<Figure> scene) {
        if (arrow.from().equals(arrow.to())) {
            return;
        }
        Spot from = Spot.of(arrow.from());
        Spot to = Spot.of(arrow.to());
        Spot tail = towards(from, to, 0.2);
        Spot neck = towards(to, from, 0.62);
        Spot unit = towards(from, to, 1).plus(-from.x(), -from.y());
        BiFunction<Spot, Double, Spot> aside = (spot, by) -> spot.plus(-unit.y() * by, unit.x() * by);
        scene.accept(new Figure.Polygon(
                List.of(
                        aside.apply(tail, 0.065),
                        aside.apply(neck, 0.065),
                        aside.apply(neck, 0.22),
                        towards(to, from, 0.2),
                        aside.apply(neck, -0.22),
                        aside.apply(neck, -0.065),
                        aside.apply(tail, -0.065)),
                ARROW));
    }

    static void cross(Spot centre, double arm, double pen, Ink ink, Consumer<Figure> scene) {
        scene.accept(new Figure.Stroke(List.of(centre.plus(-arm, -arm), centre.plus(arm, arm)), pen, ink));
        scene.accept(new Figure.Stroke(List.of(centre.plus(-arm, arm), centre.plus(arm, -arm)), pen, ink));
    }

    static Spot towards(Spot from, Spot to, double distance) {
        double share = distance / Math.hypot(to.x() - from.x(), to.y() - from.y());
        return from.plus((to.x() - from.x()) * share, (to.y() - from.y()) * share);
    }

    /** A mark whose point already shows a score, a ban or a label moves to a small plate at its corner. */
    static Spot badge(Spot corner, Consumer<Figure> scene) {
        scene.accept(new Figure.Disc(corner, 0.23, Ink.WHITE));
        return corner;
    }

    private static void symbol(Spot centre, Marks.Symbol symbol, double scale, Ink ink, Consumer<Figure> scene) {
        switch (symbol) {
            case CIRCLE -> scene.accept(new Figure.Ring(centre, 0.25 * scale, PEN * scale, ink));
            case SQUARE ->
                scene.accept(new Figure.Stroke(corners(centre, 4, 0.31 * scale, Math.PI / 4), PEN * scale, ink));
            case TRIANGLE ->
                scene.accept(new Figure.Stroke(corners(centre, 3, 0.32 * scale, Math.PI / 2), PEN * scale, ink));
            case CROSS -> cross(centre, 0.2 * scale, PEN * scale, ink, scene);
        }
    }

    /** A regular polygon's corners, with the first repeated to close it. */
    private static List<Spot> corners(Spot centre, int count, double radius, double firstAngle) {
        return IntStream.rangeClosed(0, count)
                .mapToDouble(i -> firstAngle + 2 * Math.PI * i / count)
                .mapToObj(angle -> centre.plus(radius * Math.cos(angle), radius * Math.sin(angle)))
                .toList();
    }

    private static Ink inkAt(Position position, Point point) {
        Side stone = position.stoneAt(point);
        return stone == null ? Ink.BLACK : Ink.on(stone);
    }
}
