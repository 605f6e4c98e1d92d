package fivefold.training.learning;

import fivefold.engine.builtin.network.Network;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The trainer's arithmetic on stretches of arrays, whose lengths are multiples of 16. */
final class Floats {
    private static final VectorSpecies<Float> LANES = FloatVector.SPECIES_PREFERRED;
    private static final int STEP = LANES.length();
    private static final int FEATURES = Network.FEATURES;
    private static final FloatVector ZERO = FloatVector.zero(LANES);
    private static final FloatVector CEILING = FloatVector.broadcast(LANES, (float) Network.CEILING / Network.ONE);

    /** Adding and subtracting this rounds to a step of the quantised rows. */
    private static final float ROUNDER = 3f * (1 << 22) / Network.ONE;

    static final float MOMENTUM = 0.9f;
    static final float MEMORY = 0.995f;

    /** Gradients are sums over a batch. This keeps a weight that one example touched from leaping. */
    private static final float DAMPING = 0.01f;

    private Floats() {}

    static void addScaled(float[] target, int at, float factor, float[] source, int from, int length) {
        FloatVector factors = FloatVector.broadcast(LANES, factor);
        for (int index = 0; index < length; index += STEP) {
            load(source, from + index).fma(factors, load(target, at + index)).intoArray(target, at + index);
        }
    }

    /** Adds the product of the first inputs and a matrix, which has a row of this width for each of them. */
    static void addProduct(float[] target, int at, float[] inputs, float[] matrix, int width) {
        for (int index = 0; index < width; index += STEP) {
            FloatVector sum = load(target, at + index);
            for (int input = 0, from = index; from < matrix.length; input++, from += width) {
                sum = load(matrix, from).fma(FloatVector.broadcast(LANES, inputs[input]), sum);
            }
            sum.intoArray(target, at + index);
        }
    }

    static float dot(float[] first, int at, float[] second, int from, int length) {
        FloatVector sum = load(first, at).mul(load(second, from));
        for (int index = STEP; index < length; index += STEP) {
            sum = load(first, at + index).fma(load(second, from + index), sum);
        }
        return sum.reduceLanes(VectorOperators.ADD);
    }

    static void quantise(float[] row, int at) {
        for (int index = at; index < at + FEATURES; index += STEP) {
            load(row, index).add(ROUNDER).sub(ROUNDER).intoArray(row, index);
        }
    }

    /** Sums and clips the four rows of each of so many cells, and adds the features to the totals. */
    static void activate(float[] rows, int[] offsets, int cells, float[] features, float[] totals) {
        for (int cell = 0; cell < cells; cell++) {
            int first = offsets[4 * cell];
            int second = offsets[4 * cell + 1];
            int third = offsets[4 * cell + 2];
            int fourth = offsets[4 * cell + 3];
            for (int index = 0; index < FEATURES; index += STEP) {
                FloatVector sum = load(rows, first + index)
                        .add(load(rows, second + index))
                        .add(load(rows, third + index).add(load(rows, fourth + index)));
                sum = sum.blend(ZERO, sum.lt(ZERO)).blend(CEILING, CEILING.lt(sum));
                sum.intoArray(features, cell * FEATURES + index);
                load(totals, index).add(sum).intoArray(totals, index);
            }
        }
    }

    /** Replaces a cell's features by the gradient of its sum, which is nothing where the sum was clipped. */
    static void toGradient(float[] features, int at, float[] ofTotals, float ofPromise, float[] taste) {
        FloatVector factors = FloatVector.broadcast(LANES, ofPromise);
        for (int index = 0; index < FEATURES; index += STEP) {
            FloatVector feature = load(features, at + index);
            VectorMask<Float> clipped = feature.eq(ZERO).or(feature.eq(CEILING));
            load(taste, index)
                    .fma(factors, load(ofTotals, index))
                    .blend(ZERO, clipped)
                    .intoArray(features, at + index);
        }
    }

    /** Adds each of so many cells' gradients to those of its four rows. A loop in the caller would box the vectors. */
    static void addToRows(float[] rows, int[] offsets, int cells, float[] gradients) {
        for (int line = 0; line < 4 * cells; line++) {
            int row = offsets[line];
            int cell = (line >>> 2) * FEATURES;
            for (int index = 0; index < FEATURES; index += STEP) {
                load(gradients, cell + index).add(load(rows, row + index)).intoArray(rows, row + index);
            }
        }
    }

    /** One step of Adam with decoupled decay, which also clears the gradient. */
    static void descend(
            float[] weights,
            float[] gradient,
            float[] mean,
            float[] square,
            int at,
            int length,
            float rate,
            float keep) {
        for (int index = at; index < at + length; index += STEP) {
            FloatVector now = load(gradient, index);
            load(mean, index).mul(MOMENTUM).add(now.mul(1 - MOMENTUM)).intoArray(mean, index);
            load(square, index)
                    .mul(MEMORY)
                    .add(now.mul(now).mul(1 - MEMORY))
                    .add(1e-20f)
                    .intoArray(square, index);
            ZERO.intoArray(gradient, index);
        }
        move(weights, mean, square, at, length, rate, keep);
    }

    private static void move(
            float[] weights, float[] mean, float[] square, int at, int length, float rate, float keep) {
        for (int index = at; index < at + length; index += STEP) {
            FloatVector step =
                    load(mean, index).mul(rate).div(load(square, index).sqrt().add(DAMPING));
            load(weights, index).mul(keep).sub(step).intoArray(weights, index);
        }
    }

    private static FloatVector load(float[] array, int at) {
        return FloatVector.fromArray(LANES, array, at);
    }
}
