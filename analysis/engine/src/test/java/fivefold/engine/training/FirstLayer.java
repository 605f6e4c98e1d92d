package fivefold.engine.training;

import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.network.Network;
import fivefold.engine.builtin.network.Stars;
import fivefold.game.Rule;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The features of one position's free cells, in floating point, and the way back from them to the rows. */
final class FirstLayer {
    private static final int FEATURES = Network.FEATURES;
    private static final long[] EMPTY_BOARD = Stars.ofEmptyBoard(Sample.SIZE);

    /** The free places, in the order of {@link #features}. */
    final int[] places = new int[Sample.POINTS];

    final float[] features = new float[Sample.POINTS * FEATURES];
    final float[] totals = new float[FEATURES];
    int count;

    private final Rows rows;
    private final long[] stars = new long[Cells.COUNT];
    private final boolean[] taken = new boolean[Sample.POINTS];
    private final int[] offsets = new int[Sample.POINTS * Cells.DIRECTIONS];

    FirstLayer(Rows rows) {
        this.rows = rows;
    }

    /** Reads a sample, or with null the empty board. */
    void read(Rule rule, @Nullable Sample sample) {
        System.arraycopy(EMPTY_BOARD, 0, stars, 0, stars.length);
        Arrays.fill(taken, false);
        for (int index = 0; sample != null && index < sample.length(); index++) {
            taken[sample.move(index)] = true;
            Stars.put(stars, Sample.cellOf(sample.move(index)), index & 1);
        }
        count = 0;
        for (int place = 0; place < Sample.POINTS; place++) {
            if (!taken[place]) {
                long star = stars[Sample.cellOf(place)];
                for (int direction = 0; direction < Cells.DIRECTIONS; direction++) {
                    offsets[Cells.DIRECTIONS * count + direction] = rows.offset(rule, Network.row(star, direction));
                }
                places[count++] = place;
            }
        }
        Arrays.fill(totals, 0);
        Floats.activate(rows.values, offsets, count, features, totals);
    }

    /** Uses up the features. */
    void blame(float[] ofTotals, float[] ofPromises, float[] taste) {
        for (int cell = 0; cell < count; cell++) {
            Floats.toGradient(features, cell * FEATURES, ofTotals, ofPromises[cell], taste);
            for (int direction = 0; direction < Cells.DIRECTIONS; direction++) {
                Floats.addRow(rows.gradients, offsets[Cells.DIRECTIONS * cell + direction], features, cell * FEATURES);
            }
        }
    }
}
