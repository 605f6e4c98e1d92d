package fivefold.cli;

import fivefold.game.Outcome;
import fivefold.game.Point;
import fivefold.game.Side;
import fivefold.game.play.Game;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** A position drawn with a terminal's 256 colours. It fits 80×24 up to a board of 15×15. */
final class ColourBoard {
    private static final int WOOD = 180;
    private static final int SHADED_WOOD = 137;
    private static final int LAST_MOVE = 202;
    private static final int WINNING_LINE = 196;
    private static final int BLACK = 16;
    private static final int WHITE = 231;
    private static final int GRID = 94;
    private static final String PLAIN = "\u001b[0m";

    private ColourBoard() {}

    static String of(ChosenPosition place, Game game) {
        int size = place.position().size();
        List<Point> forbidden = place.forbidden();
        StringBuilder text = new StringBuilder();
        for (int row = size - 1; row >= 0; row--) {
            text.append(String.format(Locale.ROOT, "%2d ", row + 1));
            for (int column = 0; column < size; column++) {
                Point point = Point.of(column, row);
                text.append(forbidden.contains(point) ? cell(WOOD, WINNING_LINE, " ! ") : cell(point, place, game));
            }
            text.append(PLAIN).append('\n');
        }
        text.append("   ");
        IntStream.range(0, size)
                .forEach(
                        column -> text.append(' ').append((char) ('a' + column)).append(' '));
        return text.toString();
    }

    private static String cell(Point point, ChosenPosition place, Game game) {
        Side stone = place.position().stoneAt(point);
        if (stone == null) {
            boolean offered = !game.openingPhase().isOver()
                    && game.openingPhase().offers().contains(point);
            boolean ruledOut =
                    !game.stage().zone().holds(point, place.position().size());
            return cell(ruledOut ? SHADED_WOOD : WOOD, offered ? BLACK : GRID, offered ? " ? " : " + ");
        }
        Outcome outcome = place.position().outcome();
        boolean won = outcome != null && outcome.points().contains(point);
        boolean last = point.equals(place.lastMove());
        String sign = stone == Side.BLACK ? "X" : "O";
        int plain = stone == Side.BLACK ? WHITE : BLACK;
        return cell(
                stone == Side.BLACK ? BLACK : WHITE,
                won ? WINNING_LINE : last ? LAST_MOVE : plain,
                won ? "[" + sign + "]" : last ? "(" + sign + ")" : " " + sign + " ");
    }

    private static String cell(int ground, int ink, String sign) {
        return "\u001b[48;5;" + ground + ";38;5;" + ink + "m" + sign;
    }
}
