package fivefold.scene;

import fivefold.game.Point;
import fivefold.game.Side;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Ink;
import fivefold.game.overlay.Spot;
import fivefold.game.play.Game;
import fivefold.game.play.Stage;
import fivefold.game.play.Zone;
import fivefold.game.symmetry.EquivalentMoves;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What a game adds to the board: where a stone may go, the fifth moves on offer, and a hint. */
public final class PlayFigures {
    private static final Ink SHADE = Ink.of(0x2B2418).withOpacity(0.3);
    private static final Ink HINT = Ink.of(0x00806A);

    private PlayFigures() {}

    public static void opening(Game game, Consumer<Figure> scene) {
        if (game.isOver() || game.openingPhase().isOver()) {
            return;
        }
        shade(game.stage().zone(), game.position().size(), scene);
        List<Point> offers = game.openingPhase().offers();
        EquivalentMoves twins = EquivalentMoves.in(game.position());
        for (int index = 0; index < offers.size(); index++) {
            Point offer = offers.get(index);
            scene.accept(new Figure.Stone(offer, Side.BLACK, 0.66));
            scene.accept(Figure.Caption.onPoint(offer, Character.toString('A' + index), Ink.WHITE));
            if (game.stage().kind() == Stage.Kind.OFFER) {
                twins.of(offer).stream()
                        .skip(1)
                        .map(Spot::of)
                        .forEach(twin -> scene.accept(new Figure.Disc(twin, 0.42, SHADE)));
            }
        }
    }

    public static void hint(Point point, Consumer<Figure> scene) {
        scene.accept(new Figure.Ring(Spot.of(point), 0.44, 0.12, HINT));
    }

    /** Darkens the points that are ruled out. A ring is one polygon with a slit, so that no seam shows. */
    private static void shade(Zone zone, int size, Consumer<Figure> scene) {
        int centre = size / 2;
        if (zone.beyond() >= 0) {
            scene.accept(new Figure.Polygon(square(centre - zone.beyond(), centre + zone.beyond()), SHADE));
        } else if (zone.within() < centre) {
            List<Spot> hole = new ArrayList<>(square(centre - zone.within(), centre + zone.within()));
            Collections.reverse(hole);
            scene.accept(new Figure.Polygon(
                    Stream.concat(square(0, size - 1).stream(), hole.stream()).toList(), SHADE));
        }
    }

    private static List<Spot> square(int firstLine, int lastLine) {
        double low = firstLine - 0.5;
        double high = lastLine + 0.5;
        return List.of(
                new Spot(low, low), new Spot(high, low), new Spot(high, high), new Spot(low, high), new Spot(low, low));
    }
}
