package fivefold.training.learning;

import fivefold.engine.builtin.network.Network;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The trainer's arithmetic on parts of arrays, whose lengths are multiples of 16, and of 32 for a matrix's width. */
final class Floats {
    private static final VectorSpecies<Float> LANES = FloatVector.SPECIES_PREFERRED.vectorBitSize() > 256
            ? FloatVector.SPECIES_256
            : FloatVector.SPECIES_PREFERRED;
    private static final int STEP = LANES.length();
    private static final int FEATURES = Network.FEATURES;
    private static final FloatVector ZERO = FloatVector.zero(LANES);
    private static final FloatVector CEILING = FloatVector.broadcast(LANES, (float) Network.CEILING / Network.ONE);

    /** Adding and subtracting this rounds to a step of the quantised rows. */
    private static final float ROUNDER = 3f * (1 << 22) / Network.ONE;

    private static final float SQUARE_SCALE = (float) Network.ONE / (1 << Network.SQUARE_SHIFT);
    private static final FloatVector GREATEST = CEILING.mul(CEILING).mul(SQUARE_SCALE);

    /** Just under half a step, so that a square is rounded down, as the engine's shift does. */
    private static final FloatVector DOWN = FloatVector.broadcast(LANES, -0.499f / Network.ONE);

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

    /** Adds the product of the inputs from {@code first} and a matrix, which has a row of this width for each of them. */
    static void addProduct(float[] target, int at, float[] inputs, int first, float[] matrix, int width) {
        // Four sums at once, as each addition must wait for the last one to the same sum.
        for (int index = 0; index < width; index += 4 * STEP) {
            FloatVector one = load(target, at + index);
            FloatVector two = load(target, at + index + STEP);
            FloatVector three = load(target, at + index + 2 * STEP);
            FloatVector four = load(target, at + index + 3 * STEP);
            for (int input = first, from = index; from < matrix.length; input++, from += width) {
                FloatVector factors = FloatVector.broadcast(LANES, inputs[input]);
                one = load(matrix, from).fma(factors, one);
                two = load(matrix, from + STEP).fma(factors, two);
                three = load(matrix, from + 2 * STEP).fma(factors, three);
                four = load(matrix, from + 3 * STEP).fma(factors, four);
            }
            one.intoArray(target, at + index);
            two.intoArray(target, at + index + STEP);
            three.intoArray(target, at + index + 2 * STEP);
            four.intoArray(target, at + index + 3 * STEP);
        }
    }

    static float[] transposed(float[] matrix, int width) {
        int rows = matrix.length / width;
        float[] result = new float[matrix.length];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < width; column++) {
                result[column * rows + row] = matrix[row * width + column];
            }
        }
        return result;
    }

    static float dot(float[] first, int at, float[] second, int from, int length) {
        FloatVector even = load(first, at).mul(load(second, from));
        FloatVector odd = load(first, at + STEP).mul(load(second, from + STEP));
        for (int index = 2 * STEP; index < length; index += 2 * STEP) {
            even = load(first, at + index).fma(load(second, from + index), even);
            odd = load(first, at + index + STEP).fma(load(second, from + index + STEP), odd);
        }
        return even.add(odd).reduceLanes(VectorOperators.ADD);
    }

    static void quantise(float[] row, int at) {
        for (int index = at; index < at + FEATURES; index += STEP) {
            load(row, index).add(ROUNDER).sub(ROUNDER).intoArray(row, index);
        }
    }

    /** Sums, clips and squares a cell's rows, whose offsets begin at {@code first}. */
    static void activate(float[] rows, int[] offsets, int first, float[] features, int at) {
        int one = offsets[first];
        int two = offsets[first + 1];
        int three = offsets[first + 2];
        int four = offsets[first + 3];
        int five = offsets[first + 4];
        for (int index = 0; index < FEATURES; index += STEP) {
            FloatVector sum = load(rows, one + index)
                    .add(load(rows, two + index))
                    .add(load(rows, three + index).add(load(rows, four + index)))
                    .add(load(rows, five + index));
            sum = sum.blend(ZERO, sum.lt(ZERO)).blend(CEILING, CEILING.lt(sum));
            sum.fma(sum.mul(SQUARE_SCALE), DOWN).add(ROUNDER).sub(ROUNDER).intoArray(features, at + index);
        }
    }

    /** Adds a cell's features to the totals, and clears it of the errors so far. */
    static void putIn(float[] features, float[] errors, int at, float[] totals, float[] totalErrors) {
        for (int index = 0; index < FEATURES; index += STEP) {
            load(totals, index).add(load(features, at + index)).intoArray(totals, index);
            ZERO.sub(load(totalErrors, index)).intoArray(errors, at + index);
        }
    }

    /** Takes them out again, and leaves the gradient of its sum in its errors: nothing where the sum was clipped. */
    static void takeOut(float[] features, float[] errors, int at, float[] totals, float[] totalErrors) {
        for (int index = 0; index < FEATURES; index += STEP) {
            FloatVector feature = load(features, at + index);
            load(totals, index).sub(feature).intoArray(totals, index);
            FloatVector slope = feature.mul(4 * SQUARE_SCALE).sqrt().blend(ZERO, feature.eq(GREATEST));
            load(errors, at + index).add(load(totalErrors, index)).mul(slope).intoArray(errors, at + index);
        }
    }

    /** Adds a cell's gradient to those of its rows. */
    static void addToRows(float[] rows, int[] offsets, int first, float[] gradients, int at) {
        for (int line = first; line < first + Network.ROWS_A_CELL; line++) {
            int row = offsets[line];
            for (int index = 0; index < FEATURES; index += STEP) {
                load(gradients, at + index).add(load(rows, row + index)).intoArray(rows, row + index);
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
