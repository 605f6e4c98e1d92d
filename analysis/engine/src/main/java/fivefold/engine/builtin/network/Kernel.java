package fivefold.engine.builtin.network;

/** The network's arithmetic. Every kernel adds the same numbers in the same order, and so gives the very same results. */
interface Kernel {
    /** The numbers in a change: where a cell's sum is, where it goes, the row that it gains and the row that it loses. */
    int CHANGE = 4;

    /**
     * Makes the changes in the first {@code length} numbers. The board's totals are in {@code sums} too: those at {@code
     * from}, with the change in the cells' features, go to {@code to}.
     */
    void revise(short[] rows, short[] sums, int[] changes, int length, int from, int to);

    /** Adds the product of inputs and a matrix to the outputs, whose number is a multiple of 32. */
    void multiply(float[] inputs, float[] matrix, float[] outputs);

    /** Replaces each of the first so many offsets into {@code sums} by the product of the features there and the taste. */
    void taste(short[] sums, short[] taste, int[] offsets, int count);

    /** The width of the vectors, or 0 if it uses none. */
    int bits();
}
