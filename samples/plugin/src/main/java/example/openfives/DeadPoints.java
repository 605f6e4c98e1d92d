package example.openfives;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.overlay.BoardOverlay;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Ink;
import fivefold.game.overlay.ShownBoard;
import fivefold.game.overlay.Spot;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.osgi.service.component.annotations.Component;

/** Greys the points on which the side to move can never make five. */
@Component
public final class DeadPoints implements BoardOverlay {
    private static final Ink SHADE = new Ink(0x404040, 0.35);

    @Override
    public String id() {
        return "dead-points";
    }

    @Override
    public String title() {
        return "Dead Points";
    }

    @Override
    public int level() {
        return 1;
    }

    @Override
    public boolean isOnByDefault() {
        return true;
    }

    @Override
    public void draw(ShownBoard board, Consumer<Figure> scene) {
        Position position = board.position();
        Set<Point> dead = new HashSet<>(position.freePoints());
        OpenFive.of(position, position.toMove()).forEach(five -> five.points().forEach(dead::remove));
        dead.forEach(point -> scene.accept(new Figure.Disc(Spot.of(point), 0.3, SHADE)));
    }
}
