package fivefold.training.learning;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.network.Network;
import fivefold.game.Rule;
import fivefold.training.learning.Factors.Factor;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** One rule's rows while they are learned: those of the weights that learning began with, plus their {@link Factors}. */
final class Rows {
    private static final int FEATURES = Network.FEATURES;

    /** The rows that the batch has used, in the order of their first use, and their gradients. */
    final float[] values = new float[Network.ROWS * FEATURES];

    final float[] gradients = new float[values.length];

    private final float[] inherited = new float[values.length];

    /** For each row, those of Black's half and of White's in turn. */
    private final Factor[][] factorsOfRow = new Factor[Network.ROWS][];

    private final int[] offsets = new int[Network.ROWS];
    private final int[] used = new int[Network.ROWS];
    private int count;

    Rows(Rule rule, Factors factors) {
        Arrays.setAll(factorsOfRow, row -> {
            List<List<Factor>> sides = List.of(factors.of(rule, row, Board.BLACK), factors.of(rule, row, Board.WHITE));
            return IntStream.range(0, 2 * sides.get(0).size())
                    .mapToObj(factor -> sides.get(factor & 1).get(factor >>> 1))
                    .toArray(Factor[]::new);
        });
        Arrays.fill(offsets, -1);
    }

    void inherit(Network parent) {
        for (int index = 0; index < inherited.length; index++) {
            inherited[index] = (float) parent.weight(index / FEATURES, index % FEATURES) / Network.ONE;
        }
    }

    /** Where a row is in {@link #values}. */
    int offset(int row) {
        return offsets[row] >= 0 ? offsets[row] : compose(row);
    }

    /** Passes the rows' gradients on to their factors, and forgets the rows, as those will change. */
    void blameFactors() {
        for (int index = 0; index < count; index++) {
            Factor[] shared = factorsOfRow[used[index]];
            for (int factor = 0; factor < shared.length; factor++) {
                shared[factor].table().blame(shared[factor].row(), 1, gradients, index * FEATURES + half(factor));
            }
            offsets[used[index]] = -1;
        }
        Arrays.fill(gradients, 0, count * FEATURES, 0);
        count = 0;
    }

    byte[] quantised() {
        byte[] rows = new byte[values.length];
        for (int index = 0; index < rows.length; index++) {
            long steps = Math.round(values[offset(index / FEATURES) + index % FEATURES] * Network.ONE);
            rows[index] = (byte) Math.max(Byte.MIN_VALUE, Math.min(Byte.MAX_VALUE, steps));
        }
        return rows;
    }

    private int compose(int row) {
        int offset = count * FEATURES;
        used[count++] = row;
        offsets[row] = offset;
        System.arraycopy(inherited, row * FEATURES, values, offset, FEATURES);
        Factor[] shared = factorsOfRow[row];
        for (int factor = 0; factor < shared.length; factor++) {
            shared[factor].table().addRowTo(values, offset + half(factor), shared[factor].row(), 1);
        }
        Floats.quantise(values, offset);
        return offset;
    }

    private static int half(int factor) {
        return (factor & 1) * Factors.HALF;
    }
}
