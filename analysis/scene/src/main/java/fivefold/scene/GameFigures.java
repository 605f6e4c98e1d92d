package fivefold.scene;

import static java.util.Objects.requireNonNull;

import fivefold.game.Move;
import fivefold.game.Outcome;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Ink;
import fivefold.game.overlay.Spot;
import fivefold.game.study.Glyph;
import java.util.List;
import java.util.function.Consumer;

/** Figures for the course of the game: its last move, its bans and its end. */
public final class GameFigures {
    public static final Ink ALERT = Ink.of(0xD62F1F);

    private static final Ink LAST_MOVE = Ink.of(0xF0582B);

    private GameFigures() {}

    /** A line as numbered ghost stones. */
    public static void line(Position position, List<? extends Move> line, Consumer<Figure> scene) {
        for (int i = 0; i < line.size(); i++) {
            if (line.get(i) instanceof Point point) {
                Side side = position.toMove().after(i);
                scene.accept(new Figure.Stone(point, side, 0.66));
                scene.accept(Figure.Caption.onPoint(point, Integer.toString(i + 1), Ink.on(side)));
            }
        }
    }

    static void outcome(Position position, Consumer<Figure> scene) {
        Outcome outcome = position.outcome();
        if (outcome == null || outcome.points().isEmpty()) {
            return;
        }
        // Rings joined edge to edge leave the stones' numbers readable.
        double radius = Figure.Stone.RADIUS - 0.02;
        Spot previous = null;
        for (Point point : outcome.points()) {
            Spot centre = Spot.of(point);
            scene.accept(new Figure.Ring(centre, radius, 0.1, ALERT));
            if (previous != null) {
                List<Spot> link = List.of(
                        MarkFigures.towards(previous, centre, radius), MarkFigures.towards(centre, previous, radius));
                scene.accept(new Figure.Stroke(link, 0.1, ALERT));
            }
            previous = centre;
        }
    }

    static void lastMove(BoardState state, Consumer<Figure> scene) {
        Point last = state.lastStone();
        if (last == null) {
            return;
        }
        scene.accept(new Figure.Ring(Spot.of(last), 0.4, 0.075, LAST_MOVE));
        Glyph glyph = state.node().notes().glyph();
        if (glyph != null) {
            sign(last, glyph.symbol(), inkOf(glyph), scene);
        }
    }

    /** A verdict at the corner of a stone. */
    static void sign(Point stone, String symbol, Ink ink, Consumer<Figure> scene) {
        Spot corner = Spot.of(stone).plus(0.38, 0.38);
        scene.accept(new Figure.Disc(corner, 0.26, Ink.WHITE));
        scene.accept(new Figure.Disc(corner, 0.23, ink));
        scene.accept(new Figure.Caption(corner, symbol, 0.3, 0.4, true, Ink.WHITE));
    }

    /** The colour that stands for a glyph wherever it is shown. */
    public static Ink inkOf(Glyph glyph) {
        return Ink.of(
                switch (glyph) {
                    case GOOD, BRILLIANT -> 0x00806A;
                    case INTERESTING -> 0x6A4FB3;
                    case DUBIOUS -> 0xA86A00;
                    case MISTAKE, BLUNDER -> 0xC43A1B;
                });
    }

    static void moveNumbers(BoardState state, int first, Consumer<Figure> scene) {
        int number = 0;
        for (Move move : state.moves()) {
            number++;
            if (number >= first && move instanceof Point point && !state.isMarked(point)) {
                Side stone = requireNonNull(state.position().stoneAt(point));
                scene.accept(Figure.Caption.onPoint(point, Integer.toString(number), Ink.on(stone)));
            }
        }
    }

    /** On White's turn the crosses stay, fainter, since White plays to use them. */
    static void forbiddenPoints(BoardState state, Consumer<Figure> scene) {
        Position position = state.position();
        if (position.outcome() == null) {
            Ink ink = position.toMove() == Side.BLACK ? ALERT : ALERT.withOpacity(0.55);
            for (Point point : position.forbiddenPoints()) {
                if (state.scores().isListed(point)) {
                    MarkFigures.cross(
                            MarkFigures.badge(
                                    Spot.of(point).plus(MarkFigures.BADGE_OFFSET, MarkFigures.BADGE_OFFSET), scene),
                            0.11,
                            0.07,
                            ALERT,
                            scene);
                } else {
                    MarkFigures.cross(Spot.of(point), 0.2, 0.1, ink, scene);
                }
            }
        }
    }
}
