package example.openfives;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Five points in a row that hold no stone of a side's opponent, and {@code stones} of its own. */
record OpenFive(List<Point> points, long stones) {
    private static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

    static List<OpenFive> of(Position position, Side side) {
        List<OpenFive> open = new ArrayList<>();
        for (List<Point> row : rowsOfFive(position.size())) {
            if (row.stream().noneMatch(point -> position.stoneAt(point) == side.opponent())) {
                open.add(new OpenFive(
                        row,
                        row.stream().filter(point -> !position.isFree(point)).count()));
            }
        }
        return open;
    }

    private static List<List<Point>> rowsOfFive(int size) {
        List<List<Point>> rows = new ArrayList<>();
        for (int cell = 0; cell < size * size; cell++) {
            int column = cell % size;
            int row = cell / size;
            for (int[] step : DIRECTIONS) {
                int lastRow = row + 4 * step[1];
                if (column + 4 * step[0] < size && lastRow >= 0 && lastRow < size) {
                    rows.add(IntStream.range(0, 5)
                            .mapToObj(i -> Point.of(column + i * step[0], row + i * step[1]))
                            .toList());
                }
            }
        }
        return rows;
    }
}
