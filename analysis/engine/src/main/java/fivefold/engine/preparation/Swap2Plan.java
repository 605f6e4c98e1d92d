package fivefold.engine.preparation;

import fivefold.game.GameException;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.notation.Notation;
import fivefold.game.text.Messages;
import fivefold.study.find.Region;
import java.util.List;

/**
 * What Swap2 openings to look for.
 *
 * @param board an empty one
 * @param area where the three stones lie
 * @param nodes for each move that is ranked
 * @param seed decides the order in which placements are tried
 */
public record Swap2Plan(Position board, Region area, int count, long nodes, int threads, long seed) {
    public static final int USUAL_COUNT = 10;
    public static final long USUAL_NODES = 100_000;

    private static final Messages TEXT = Messages.of(Swap2Plan.class);

    /** An area that is given by two opposite corners, as in "a1-g7". Any other text is a {@link GameException}. */
    public static Region area(String text, int size) {
        List<Point> corners = Notation.parsePoints(text.replaceAll("[-–:：]|\\.\\.", " "));
        if (corners.size() != 2) {
            throw new GameException(TEXT.get("area.corners"));
        }
        Region area = Region.between(corners.get(0), corners.get(1));
        if (!area.topRight().isOn(size)) {
            throw new GameException(TEXT.get("area.offBoard", nameOf(area), size));
        }
        if (area.points().size() < 3) {
            throw new GameException(TEXT.get("area.small", nameOf(area)));
        }
        return area;
    }

    /** A corner's quarter of the board, as the edges are what makes up for Black's extra stone. */
    public static Region usualArea(int size) {
        return Region.between(Point.of(0, 0), Point.of(size / 2, size / 2));
    }

    public static String nameOf(Region area) {
        return area.bottomLeft() + "-" + area.topRight();
    }
}
