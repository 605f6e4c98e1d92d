package fivefold.study.atlas;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.opening.Opening;
import fivefold.game.rules.Direction;
import fivefold.game.rules.Shape;
import fivefold.game.rules.Shapes;
import fivefold.game.rules.Threats;
import java.util.List;
import java.util.stream.Stream;

/** How Black's two stones stand to each other in an opening, which is what gives it its character. */
public enum OpeningShape {
    /** Side by side, in a line that White is not in. */
    OPEN_TWO,
    /** The same with an empty point between them. */
    SPLIT_TWO,
    /** In one line, with White's stone at its end. */
    BLOCKED_TWO,
    /** In one line, with White's stone between them. */
    CUT,
    KNIGHTS_MOVE;

    public static OpeningShape of(Opening opening) {
        Point centre = (Point) opening.moves().get(0);
        Point white = (Point) opening.moves().get(1);
        Point black = (Point) opening.moves().get(2);
        int across = black.column() - centre.column();
        int up = black.row() - centre.row();
        if (Math.abs(across * up) == 2) {
            return KNIGHTS_MOVE;
        }
        int whiteAcross = white.column() - centre.column();
        int whiteUp = white.row() - centre.row();
        if (whiteAcross * up == whiteUp * across) {
            return whiteAcross * across + whiteUp * up > 0 ? CUT : BLOCKED_TWO;
        }
        return Math.max(Math.abs(across), Math.abs(up)) == 1 ? OPEN_TWO : SPLIT_TWO;
    }

    boolean allowsOpenThree() {
        return this == OPEN_TWO || this == SPLIT_TWO;
    }

    /** Where Black's next stone makes an open three or, if it cannot, two open twos at once. */
    static List<Point> keyPoints(Opening opening) {
        Position position = Opening.board().play(opening.moves()).play(Move.PASS);
        boolean threes = of(opening).allowsOpenThree();
        return position.freePoints().stream()
                .filter(point ->
                        threes ? Threats.madeAt(position, point) == Shape.OPEN_THREE : openTwos(position, point) > 1)
                .toList();
    }

    private static long openTwos(Position position, Point point) {
        Position after = position.play(point);
        return Stream.of(Direction.values())
                .filter(line -> Shapes.madeBy(position, Side.BLACK, point, line) == Shape.TWO)
                .filter(line -> after.freePoints().stream()
                        .anyMatch(next -> Shapes.madeBy(after, Side.BLACK, next, line) == Shape.OPEN_THREE))
                .count();
    }
}
