package fivefold.prover.replay;

import fivefold.engine.builtin.board.Cells;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Every place on a board where five stones fit in a row. Those on one line have consecutive numbers. */
final class Fives {
    static final int LENGTH = 5;

    private static final Map<Integer, Fives> BY_SIZE = new ConcurrentHashMap<>();
    private static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

    private final List<int[]> cells = new ArrayList<>();
    private final List<int[]> ends = new ArrayList<>();

    /** For each cell and direction. */
    private final int[][][] through = new int[Cells.COUNT][Cells.DIRECTIONS][0];

    private final int[][] allThrough = new int[Cells.COUNT][];
    private final int size;

    private Fives(int size) {
        this.size = size;
        for (int direction = 0; direction < DIRECTIONS.length; direction++) {
            for (int column = 0; column < size; column++) {
                for (int row = 0; row < size; row++) {
                    addLineFrom(column, row, direction);
                }
            }
        }
        Arrays.setAll(
                allThrough,
                cell -> Arrays.stream(through[cell])
                        .flatMapToInt(Arrays::stream)
                        .toArray());
    }

    static Fives on(int size) {
        return BY_SIZE.computeIfAbsent(size, Fives::new);
    }

    int count() {
        return cells.size();
    }

    int[] cellsOf(int five) {
        return cells.get(five);
    }

    /** The cells just before and just after it; {@link Cells#NONE} for one off the board. */
    int[] endsOf(int five) {
        return ends.get(five);
    }

    int[] through(int cell) {
        return allThrough[cell];
    }

    /** In their order along the line. */
    int[] through(int cell, int direction) {
        return through[cell][direction];
    }

    private void addLineFrom(int column, int row, int direction) {
        int[] step = DIRECTIONS[direction];
        IntUnaryOperator along = offset -> cellAt(column + offset * step[0], row + offset * step[1]);
        if (along.applyAsInt(-1) != Cells.NONE) {
            return;
        }
        for (int first = 0; along.applyAsInt(first + LENGTH - 1) != Cells.NONE; first++) {
            int[] five = IntStream.range(first, first + LENGTH).map(along).toArray();
            for (int cell : five) {
                through[cell][direction] = IntStream.concat(
                                Arrays.stream(through[cell][direction]), IntStream.of(count()))
                        .toArray();
            }
            cells.add(five);
            ends.add(new int[] {along.applyAsInt(first - 1), along.applyAsInt(first + LENGTH)});
        }
    }

    private int cellAt(int column, int row) {
        return Math.min(column, row) >= 0 && Math.max(column, row) < size ? Cells.at(column, row) : Cells.NONE;
    }
}
