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
        float[] result = new float[matrix.length];
        float norm = (float) Math.sqrt(Floats.dot(matrix, 0, matrix, 0, matrix.length));
        Floats.addScaled(result, 0, 1 / (norm + 1e-9f), matrix, 0, matrix.length);
        for (int round = 0; round < ROUNDS; round++) {
            float[] gram = timesItsTranspose(result, width);
            float[] squared = timesItsTranspose(gram, rows);
            float[] next = new float[matrix.length];
            for (int index = 0; index < gram.length; index++) {
                int row = index / rows;
                int other = index % rows;
                float factor = (row == other ? LINEAR : 0) + CUBIC * gram[index] + QUINTIC * squared[index];
                Floats.addScaled(next, row * width, factor, result, other * width, width);
            }
            result = next;
        }
        return result;
    }

    private static float[] timesItsTranspose(float[] matrix, int width) {
        int rows = matrix.length / width;
        float[] product = new float[rows * rows];
        for (int index = 0; index < product.length; index++) {
            product[index] = Floats.dot(matrix, index / rows * width, matrix, index % rows * width, width);
        }
        return product;
    }
}
