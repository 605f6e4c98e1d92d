package fivefold.training.learning;

import java.util.BitSet;
import java.util.Random;
import java.util.function.IntToDoubleFunction;

/** Rows of weights that are being learned. A step moves only the rows that the batch touched. */
final class WeightTable {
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

    float dot(int row, float[] other) {
        return Floats.dot(weights, row * width, other, 0, width);
    }

    void blame(int row, float factor, float[] source, int from) {
        touched.set(row);
        Floats.addScaled(gradient, row * width, factor, source, from, width);
    }

    void blameOne(int index, float amount) {
        touched.set(index / width);
        gradient[index] += amount;
    }

    void step(float rate) {
        for (int row = touched.nextSetBit(0); row >= 0; row = touched.nextSetBit(row + 1)) {
            Floats.descend(weights, gradient, mean, square, row * width, width, rate, 1 - rate * decay);
        }
        touched.clear();
    }
}
