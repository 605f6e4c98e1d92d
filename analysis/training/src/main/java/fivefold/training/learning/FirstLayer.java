package fivefold.training.learning;

import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.network.Neighbourhoods;
import fivefold.engine.builtin.network.Network;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The features of one position's free cells, in floating point, and the way back from them to the rows. */
final class FirstLayer {
    private static final int FEATURES = Network.FEATURES;
    static final int MOST_CELLS = Position.MAX_SIZE * Position.MAX_SIZE;

    private static final List<long[]> EMPTY_BOARDS = IntStream.rangeClosed(0, Position.MAX_SIZE)
            .mapToObj(Neighbourhoods::ofEmptyBoard)
            .toList();

    /** The free cells, in rising order, which is that of {@link #features}. */
    final int[] cells = new int[MOST_CELLS];

    final float[] features = new float[MOST_CELLS * FEATURES];
    final float[] totals = new float[FEATURES];
    int count;

    private final Rows rows;
    private final long[] neighbourhoods = new long[Cells.COUNT];
    private final boolean[] taken = new boolean[Cells.COUNT];
    private final int[] offsets = new int[MOST_CELLS * Cells.DIRECTIONS];

    FirstLayer(Rows rows) {
        this.rows = rows;
    }

    void read(Example example) {
        clear(example.game.size());
        for (int index = 0; index < example.ply; index++) {
            taken[example.stone(index)] = true;
            Neighbourhoods.put(neighbourhoods, example.stone(index), index & 1);
        }
        activate(example.rule(), example.game.size());
    }

    void readEmpty(Rule rule, int size) {
        clear(size);
        activate(rule, size);
    }

    int indexOf(Point free) {
        return Arrays.binarySearch(cells, 0, count, Cells.of(free));
    }

    private void clear(int size) {
        System.arraycopy(EMPTY_BOARDS.get(size), 0, neighbourhoods, 0, neighbourhoods.length);
        Arrays.fill(taken, false);
    }

    private void activate(Rule rule, int size) {
        count = 0;
        for (int row = 0; row < size; row++) {
            for (int cell = Cells.at(0, row); cell < Cells.at(size, row); cell++) {
                if (!taken[cell]) {
                    for (int direction = 0; direction < Cells.DIRECTIONS; direction++) {
                        offsets[Cells.DIRECTIONS * count + direction] =
                                rows.offset(rule, Network.row(neighbourhoods[cell], direction));
                    }
                    cells[count++] = cell;
                }
            }
        }
        Arrays.fill(totals, 0);
        Floats.activate(rows.values, offsets, count, features, totals);
    }

    /** Uses up the features. */
    void blame(float[] ofTotals, float[] ofPromises, float[] taste) {
        for (int cell = 0; cell < count; cell++) {
            Floats.toGradient(features, cell * FEATURES, ofTotals, ofPromises[cell], taste);
        }
        Floats.addToRows(rows.gradients, offsets, count, features);
    }
}
