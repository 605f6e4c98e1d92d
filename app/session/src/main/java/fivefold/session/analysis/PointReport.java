package fivefold.session.analysis;

import fivefold.game.Foul;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.rules.Direction;
import fivefold.game.rules.Shape;
import fivefold.game.rules.Shapes;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a stone on one point does along each of the four lines.
 *
 * @param side the side to move for a free point, else the owner of the stone
 * @param makes that side's shape on each line
 * @param blocks the shape that the other side would have made there
 * @param foul why Black may not play there, if so
 */
public record PointReport(
        Point point,
        Side side,
        Map<Direction, Shape> makes,
        Map<Direction, Shape> blocks,
        @Nullable Foul foul) {
    private static final Messages TEXT = Messages.of(PointReport.class);

    public static PointReport of(Position position, Point point) {
        Side owner = position.stoneAt(point);
        Side side = owner == null ? position.toMove() : owner;
        Position without = position.withStone(point, null);
        return new PointReport(
                point,
                side,
                shapes(without, side, point),
                shapes(without, side.opponent(), point),
                position.foulAt(point));
    }

    /** The reason for a ban, with the lines that cause it; "" if there is none. */
    public String ban() {
        if (foul == null) {
            return "";
        }
        Set<Shape> causes = switch (foul) {
            case OVERLINE -> Set.of(Shape.OVERLINE);
            case DOUBLE_FOUR -> Set.of(Shape.FOUR, Shape.OPEN_FOUR, Shape.DOUBLE_FOUR);
            case DOUBLE_THREE -> Set.of(Shape.OPEN_THREE);
        };
        String lines = (side == Side.BLACK ? makes : blocks)
                .entrySet().stream()
                        .filter(line -> causes.contains(line.getValue()))
                        .map(line -> Words.of(line.getKey()).toLowerCase(Locale.getDefault()))
                        .collect(Words.listing());
        return TEXT.get("forbidden", Words.of(foul), lines);
    }

    private static Map<Direction, Shape> shapes(Position position, Side side, Point point) {
        Map<Direction, Shape> shapes = new EnumMap<>(Direction.class);
        for (Direction direction : Direction.values()) {
            shapes.put(direction, Shapes.madeBy(position, side, point, direction));
        }
        return shapes;
    }
}
