package fivefold.game.rules;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import java.util.ArrayList;
import java.util.List;

/**
 * A piece of a 15×15 board, drawn with X for Black, O for White and * for the point in question. It lies clear of the
 * edges, unless its rows begin with | for the left one.
 */
record Diagram(Position position, Point point) {
    private static final int MARGIN = 3;

    static Diagram of(Rule rule, String drawing) {
        List<String> rows = drawing.replace(" ", "").lines().toList();
        int left = rows.get(0).startsWith("|") ? -1 : MARGIN;
        List<Point> black = new ArrayList<>();
        List<Point> white = new ArrayList<>();
        Point point = null;
        for (int y = 0; y < rows.size(); y++) {
            String row = rows.get(rows.size() - 1 - y);
            for (int x = 0; x < row.length(); x++) {
                switch (row.charAt(x)) {
                    case 'X' -> black.add(Point.of(left + x, MARGIN + y));
                    case 'O' -> white.add(Point.of(left + x, MARGIN + y));
                    case '*' -> point = Point.of(left + x, MARGIN + y);
                    default -> {}
                }
            }
        }
        return new Diagram(Position.setUp(rule, 15, black, white, Side.BLACK), point);
    }
}
