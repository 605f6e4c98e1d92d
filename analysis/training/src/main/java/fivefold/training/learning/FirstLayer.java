package fivefold.training.learning;

import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.network.KnightRings;
import fivefold.engine.builtin.network.Neighbourhoods;
import fivefold.engine.builtin.network.Network;
import fivefold.game.Point;
import fivefold.game.Position;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The features of one position's free cells, in floating point, and the way back from them to the rows.
 *
 * <p>It goes from position to position and reads only the cells that differ. A cell gathers blame for as long as it
 * stays the same, and passes it on to its rows once, when it changes.
 */
final class FirstLayer {
    private static final int FEATURES = Network.FEATURES;
    static final int MOST_CELLS = Position.MAX_SIZE * Position.MAX_SIZE;

    /** No cell sees this: it has places past the edge. */
    private static final long ABSENT = Neighbourhoods.EDGE;

    private static final List<long[]> EMPTY_BOARDS = IntStream.rangeClosed(0, Position.MAX_SIZE)
            .mapToObj(Neighbourhoods::ofEmptyBoard)
            .toList();
    private static final List<int[]> EMPTY_RINGS = IntStream.rangeClosed(0, Position.MAX_SIZE)
            .mapToObj(KnightRings::ofEmptyBoard)
            .toList();

    /** The free cells, in rising order. */
    final int[] cells = new int[MOST_CELLS];

    int count;

    /** Those of a cell begin at {@link #at}. */
    final float[] features = new float[MOST_CELLS * FEATURES];

    /** The sum of the features, less that of the empty board. */
    final float[] totals = new float[FEATURES];

    private final Rows rows;
    private final long[] wanted = new long[Cells.COUNT];
    private final long[] read = new long[Cells.COUNT];
    private final int[] wantedRings = new int[Cells.COUNT];
    private final int[] readRings = new int[Cells.COUNT];
    private final int[] offsets = new int[Cells.COUNT * Network.ROWS_A_CELL];

    /** The errors of the totals so far. A cell's error is this plus its own, which began as minus this. */
    private final float[] totalErrors = new float[FEATURES];

    private final float[] cellErrors = new float[MOST_CELLS * FEATURES];

    private int size;

    FirstLayer(Rows rows) {
        this.rows = rows;
        Arrays.fill(read, ABSENT);
    }

    void read(Example example) {
        if (example.game.size() != size) {
            finish();
            size = example.game.size();
            wantEmpty();
            catchUp();
            Arrays.fill(totals, 0);
        }
        wantEmpty();
        for (int index = 0; index < example.ply; index++) {
            Neighbourhoods.put(wanted, example.stone(index), index & 1);
            KnightRings.put(wantedRings, example.stone(index), index & 1);
        }
        for (int index = 0; index < example.ply; index++) {
            wanted[example.stone(index)] = ABSENT;
        }
        catchUp();
    }

    /** With gaps between the board's rows, the cells would crowd into few sets of the processor's cache. */
    int at(int cell) {
        return (Cells.row(cell) * size + Cells.column(cell)) * FEATURES;
    }

    int indexOf(Point free) {
        return Arrays.binarySearch(cells, 0, count, Cells.of(free));
    }

    void blameTotals(float[] errors) {
        Floats.addScaled(totalErrors, 0, 1, errors, 0, FEATURES);
    }

    void blameCell(int cell, float factor, float[] errors) {
        Floats.addScaled(cellErrors, at(cell), factor, errors, 0, FEATURES);
    }

    /** Passes all blame on to the rows, and forgets the board. */
    void finish() {
        wantEmpty();
        catchUp();
        // The empty board was taken from every position's totals, so its errors cancel theirs.
        Arrays.fill(totalErrors, 0);
        Arrays.fill(wanted, ABSENT);
        catchUp();
        size = 0;
    }

    private void wantEmpty() {
        System.arraycopy(EMPTY_BOARDS.get(size), 0, wanted, 0, wanted.length);
        System.arraycopy(EMPTY_RINGS.get(size), 0, wantedRings, 0, wantedRings.length);
    }

    private void catchUp() {
        count = 0;
        for (int row = 0; row < size; row++) {
            for (int cell = Cells.at(0, row); cell < Cells.at(size, row); cell++) {
                if (read[cell] != wanted[cell] || readRings[cell] != wantedRings[cell]) {
                    reread(cell);
                }
                cells[count] = cell;
                count += read[cell] == ABSENT ? 0 : 1;
            }
        }
    }

    private void reread(int cell) {
        int at = at(cell);
        int first = cell * Network.ROWS_A_CELL;
        if (read[cell] != ABSENT) {
            Floats.takeOut(features, cellErrors, at, totals, totalErrors);
            Floats.addToRows(rows.gradients, offsets, first, cellErrors, at);
        }
        read[cell] = wanted[cell];
        readRings[cell] = wantedRings[cell];
        if (read[cell] != ABSENT) {
            for (int direction = 0; direction < Cells.DIRECTIONS; direction++) {
                offsets[first + direction] = rows.offset(Network.row(read[cell], direction));
            }
            offsets[first + Cells.DIRECTIONS] = rows.offset(Network.ringRow(readRings[cell]));
            Floats.activate(rows.values, offsets, first, features, at);
            Floats.putIn(features, cellErrors, at, totals, totalErrors);
        }
    }
}
