package fivefold.training.learning;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import java.util.function.IntToDoubleFunction;

/** Rows of weights that are being learned. A step moves only the rows that the batch touched. */
final class WeightTable {
    /** The usual size of a step of Adam, as a share of the rate. */
    private static final float ADAM_STEP = 0.2f;

    final int width;
    final float[] weights;
    final float[] gradient;

    private final float[] mean;
    private final float[] square;
    private final float decay;
    private final BitSet touched = new BitSet();

    WeightTable(int rows, int width, float decay) {
        this.width = width;
        this.decay = decay;
        weights = new float[rows * width];
        gradient = new float[weights.length];
        mean = new float[weights.length];
        square = new float[weights.length];
    }

    void randomise(Random random, double deviation) {
        setAll(index -> random.nextGaussian() * deviation);
    }

    void setAll(IntToDoubleFunction weight) {
        for (int index = 0; index < weights.length; index++) {
            weights[index] = (float) weight.applyAsDouble(index);
        }
    }

    void addRowTo(float[] target, int at, int row, float factor) {
        Floats.addScaled(target, at, factor, weights, row * width, width);
    }

    void blame(int row, float factor, float[] source, int from) {
        touched.set(row);
        Floats.addScaled(gradient, row * width, factor, source, from, width);
    }

    void blameOne(int index, float amount) {
        touched.set(index / width);
        gradient[index] += amount;
    }

    /** Takes on the gradient of a table of the same shape. */
    void blameAs(WeightTable other) {
        touched.or(other.touched);
        Floats.addScaled(gradient, 0, 1, other.gradient, 0, gradient.length);
    }

    void step(float rate) {
        for (int row = touched.nextSetBit(0); row >= 0; row = touched.nextSetBit(row + 1)) {
            Floats.descend(weights, gradient, mean, square, row * width, width, rate, 1 - rate * decay);
        }
        touched.clear();
    }

    /** Moves the whole table by its {@link Orthogonal} momentum, about as far as Adam would. */
    void stepOrthogonally(float rate) {
        for (int index = 0; index < weights.length; index++) {
            mean[index] = Floats.MOMENTUM * mean[index] + gradient[index];
            gradient[index] += Floats.MOMENTUM * mean[index];
            weights[index] *= 1 - rate * decay;
        }
        float size = ADAM_STEP * (float) Math.sqrt(Math.max(width, weights.length / width));
        Floats.addScaled(weights, 0, -rate * size, Orthogonal.nearest(gradient, width), 0, weights.length);
        Arrays.fill(gradient, 0);
        touched.clear();
    }
}
