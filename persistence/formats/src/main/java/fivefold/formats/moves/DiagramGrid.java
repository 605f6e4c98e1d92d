package fivefold.formats.moves;

import fivefold.game.GameException;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.text.Messages;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * The signs of a diagram, each on its point.
 *
 * @param size 0 for a part of a board
 * @param rowsDescend false if the labels count the rows from the top, so that the picture is upside down
 */
record DiagramGrid(int size, Map<Point, String> signs, boolean rowsDescend) {
    private static final Messages TEXT = MoveTextFormat.TEXT;

    /**
     * A {@link GameException} says why the rows make no board.
     *
     * @param firstColumn that of the first letter above or below the diagram; -1 if it has none
     */
    static DiagramGrid of(List<DiagramRow> lines, int firstColumn) {
        List<DiagramRow> rows = withoutRulings(lines);
        List<Integer> left = labels(rows, row -> 0);
        List<Integer> right = labels(rows, row -> row.signs().size() - 1);
        List<Integer> labels = left.isEmpty() ? right : left;
        int outside = (left.isEmpty() ? 0 : 1) + (right.isEmpty() ? 0 : 1);
        int width = widthOf(rows, outside);
        int height = rows.size();
        boolean numbered = !labels.isEmpty()
                && !labels.contains(0)
                && DiagramRow.numberOf(labelOf(rows.get(0), left.isEmpty())) >= 0;
        boolean whole = width == height && firstColumn <= 0 && (!numbered || labels.contains(1));
        if (!whole && !(numbered && firstColumn >= 0)) {
            throw new GameException(TEXT.get("diagram.notSquare", height, width));
        }
        if (Math.max(Math.max(firstColumn, 0) + width, numbered ? Collections.max(labels) : height)
                > Position.MAX_SIZE) {
            throw new GameException(TEXT.get("diagram.tooLarge", Position.MAX_SIZE));
        }
        Map<Point, String> signs = new LinkedHashMap<>();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                Point point = Point.of(Math.max(firstColumn, 0) + x, numbered ? labels.get(y) - 1 : height - 1 - y);
                signs.put(point, rows.get(y).signs().get(x + (left.isEmpty() ? 0 : 1)));
            }
        }
        return new DiagramGrid(whole ? width : 0, signs, !numbered || labels.get(0) > labels.get(1));
    }

    /** {@code outside} is the number of labels in a row. */
    private static int widthOf(List<DiagramRow> rows, int outside) {
        int width =
                rows.stream().map(row -> row.signs().size()).sorted().toList().get(rows.size() / 2) - outside;
        for (DiagramRow row : rows) {
            if (row.signs().size() - outside != width) {
                throw new GameException(TEXT.get(
                        "diagram.uneven", row.line().place(), row.signs().size() - outside, width));
            }
        }
        return width;
    }

    /** Without the frame, and the lines that run between the rows. */
    private static List<DiagramRow> withoutRulings(List<DiagramRow> lines) {
        List<DiagramRow> drawn = lines.stream().filter(row -> !row.isRuling()).toList();
        if (drawn.isEmpty()) {
            return lines;
        }
        if (!labels(drawn, row -> 0).isEmpty()
                || !labels(drawn, row -> row.signs().size() - 1).isEmpty()) {
            return drawn;
        }
        DiagramRow model = drawn.get(0);
        List<DiagramRow> rows = new ArrayList<>(lines);
        rows.removeIf(row -> row.isRuling()
                && (row.boxed() != model.boxed() || row.signs().get(1).length() > 1));
        boolean dashesAreFree = model.signs().contains("-");
        rows.removeIf(
                row -> row.isRuling() && !dashesAreFree && row.signs().get(1).equals("-"));
        return rows;
    }

    /** The values of the signs at one end of the rows, if they count the rows; else none. */
    private static List<Integer> labels(List<DiagramRow> rows, ToIntFunction<DiagramRow> index) {
        List<Integer> values = rows.stream()
                .map(row -> row.signs().get(index.applyAsInt(row)))
                .map(sign -> sign.matches("[a-z]") ? sign.charAt(0) - 'a' + 1 : DiagramRow.numberOf(sign))
                .toList();
        int step = values.size() < 3 || values.contains(-1) ? 0 : values.get(1) - values.get(0);
        boolean counting = Math.abs(step) == 1
                && IntStream.range(1, values.size()).allMatch(i -> values.get(i) - values.get(i - 1) == step);
        return counting ? values : List.of();
    }

    private static String labelOf(DiagramRow row, boolean onTheRight) {
        return row.signs().get(onTheRight ? row.signs().size() - 1 : 0);
    }
}
