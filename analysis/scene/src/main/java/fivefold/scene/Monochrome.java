package fivefold.scene;

import fivefold.game.Point;
import fivefold.game.Side;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Ink;
import fivefold.game.overlay.Spot;
import fivefold.game.study.Candidate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Redraws a scene in pure black and white, and draws anew what colour alone told apart. */
final class Monochrome {
    private static final Ink BLACK = Ink.of(0);
    private static final double OUTLINE = 0.045;

    private Monochrome() {}

    static List<Figure> of(List<Figure> scene) {
        List<Figure> printed = new ArrayList<>();
        scene.forEach(figure -> print(figure, printed::add));
        return printed;
    }

    /** Bare figures, since a disc would pass for a numbered stone. The best has a frame. */
    static void scores(Scores scores, Consumer<Figure> scene) {
        for (Candidate line : scores.bestFew()) {
            Spot centre = Spot.of(line.move());
            if (line.equals(scores.best())) {
                scene.accept(square(centre, 0.44, BLACK));
            }
            scene.accept(square(centre, 0.39, Ink.WHITE));
            ScoreLabel.draw(scores, line, 0.84, false, BLACK, scene);
        }
    }

    static void lastMove(BoardState state, Consumer<Figure> scene) {
        Point last = state.lastStone();
        if (last != null && !state.isMarked(last)) {
            scene.accept(new Figure.Disc(
                    Spot.of(last), 0.13, Ink.on(state.position().toMove().opponent())));
        }
    }

    private static void print(Figure figure, Consumer<Figure> scene) {
        if (figure instanceof Figure.Wood wood) {
            scene.accept(new Figure.Box(wood.bottomLeft(), wood.topRight(), Ink.WHITE));
            wood.markings().forEach(marking -> print(marking, scene));
        } else if (figure instanceof Figure.Stone stone) {
            scene.accept(new Figure.Disc(Spot.of(stone.point()), Figure.Stone.RADIUS, BLACK));
            if (stone.side() == Side.WHITE) {
                scene.accept(new Figure.Disc(Spot.of(stone.point()), Figure.Stone.RADIUS - OUTLINE, Ink.WHITE));
            }
        } else if (figure instanceof Figure.Box box) {
            scene.accept(new Figure.Box(box.bottomLeft(), box.topRight(), pure(box.ink())));
        } else if (figure instanceof Figure.Disc disc) {
            scene.accept(new Figure.Disc(disc.centre(), disc.radius(), pure(disc.ink())));
        } else if (figure instanceof Figure.Ring ring) {
            scene.accept(new Figure.Ring(ring.centre(), ring.radius(), ring.width(), pure(ring.ink())));
        } else if (figure instanceof Figure.Stroke stroke) {
            scene.accept(new Figure.Stroke(stroke.spots(), stroke.width(), pure(stroke.ink())));
        } else if (figure instanceof Figure.Polygon polygon) {
            // The halo keeps an arrow visible where it crosses black stones.
            scene.accept(new Figure.Stroke(polygon.corners(), 2 * OUTLINE, Ink.WHITE));
            scene.accept(new Figure.Polygon(polygon.corners(), pure(polygon.ink())));
        } else if (figure instanceof Figure.Caption text) {
            scene.accept(new Figure.Caption(
                    text.centre(), text.text(), text.height(), text.maxWidth(), text.bold(), pure(text.ink())));
        }
    }

    private static Figure square(Spot centre, double reach, Ink ink) {
        return new Figure.Box(centre.plus(-reach, -reach), centre.plus(reach, reach), ink);
    }

    private static Ink pure(Ink ink) {
        return ink.contrast().equals(Ink.WHITE) ? BLACK : Ink.WHITE;
    }
}
