package fivefold.training.learning;

/**
 * Evens out a matrix's singular values, as the Muon optimiser does to each step. The board's totals rise and fall
 * together, so plain gradients all point one way, and what tells positions apart is learned slowly.
 */
final class Orthogonal {
    private static final int ROUNDS = 5;

    // The published Newton-Schulz polynomial, in x, x^3 and x^5.
    private static final float LINEAR = 3.4445f;
    private static final float CUBIC = -4.775f;
    private static final float QUINTIC = 2.0315f;

    private Orthogonal() {}

    /** A matrix with the same singular vectors, whose singular values are all near 1. */
    static float[] nearest(float[] matrix, int width) {
        int rows = matrix.length / width;
        if (rows < width) {
            return Floats.transposed(nearest(Floats.transposed(matrix, width), rows), rows);
        }
        float[] result = new float[matrix.length];
        float norm = (float) Math.sqrt(Floats.dot(matrix, 0, matrix, 0, matrix.length));
        Floats.addScaled(result, 0, 1 / (norm + 1e-9f), matrix, 0, matrix.length);
        for (int round = 0; round < ROUNDS; round++) {
            float[] gram = product(Floats.transposed(result, width), result, width);
            float[] polynomial = product(gram, gram, width);
            for (int index = 0; index < gram.length; index++) {
                float linear = index % (width + 1) == 0 ? LINEAR : 0;
                polynomial[index] = linear + CUBIC * gram[index] + QUINTIC * polynomial[index];
            }
            result = product(result, polynomial, width);
        }
        return result;
    }

    /** The width is that of the right one. */
    private static float[] product(float[] left, float[] right, int width) {
        int inner = right.length / width;
        float[] product = new float[left.length / inner * width];
        for (int row = 0; row < left.length / inner; row++) {
            Floats.addProduct(product, row * width, left, row * inner, right, width);
        }
        return product;
    }
}
