package fivefold.engine.builtin.network;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * Works on the processor's vectors. The methods are small and no vector leaves one, or the compiler would put vectors on
 * the heap. Only {@link Kernels} names this class, which cannot be loaded without {@code jdk.incubator.vector}.
 */
final class VectorKernel implements Kernel {
    private static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
    private static final ShortVector FLOOR = ShortVector.zero(SHORTS);
    private static final ShortVector CEILING = ShortVector.broadcast(SHORTS, (short) Network.CEILING);

    @Override
    public void revise(short[] rows, short[] sums, int[] changes, int length, int from, int to) {
        for (int feature = 0; feature < Network.FEATURES; feature += SHORTS.length()) {
            ShortVector total = ShortVector.fromArray(SHORTS, sums, from + feature);
            for (int change = 0; change < length; change += CHANGE) {
                ShortVector before = ShortVector.fromArray(SHORTS, sums, changes[change] + feature);
                ShortVector after = before.add(ShortVector.fromArray(SHORTS, rows, changes[change + 2] + feature))
                        .sub(ShortVector.fromArray(SHORTS, rows, changes[change + 3] + feature));
                after.intoArray(sums, changes[change + 1] + feature);
                total = total.add(
                        after.max(FLOOR).min(CEILING).sub(before.max(FLOOR).min(CEILING)));
            }
            total.intoArray(sums, to + feature);
        }
    }

    @Override
    public void multiply(int[] inputs, int[] matrix, int[] outputs) {
        int lanes = INTS.length();
        for (int output = 0; output < outputs.length; output += 2 * lanes) {
            IntVector first = IntVector.fromArray(INTS, outputs, output);
            IntVector second = IntVector.fromArray(INTS, outputs, output + lanes);
            for (int input = 0, at = output; input < inputs.length; input++, at += outputs.length) {
                IntVector factor = IntVector.broadcast(INTS, inputs[input]);
                first = first.add(IntVector.fromArray(INTS, matrix, at).mul(factor));
                second =
                        second.add(IntVector.fromArray(INTS, matrix, at + lanes).mul(factor));
            }
            first.intoArray(outputs, output);
            second.intoArray(outputs, output + lanes);
        }
    }

    @Override
    public void taste(short[] sums, short[] taste, int[] offsets, int count) {
        for (int index = 0; index < count; index++) {
            offsets[index] = product(sums, offsets[index], taste);
        }
    }

    @Override
    public int bits() {
        return SHORTS.vectorBitSize();
    }

    private static short product(short[] sums, int offset, short[] taste) {
        // Begun at a constant vector, the sum would be boxed by Java 17.
        ShortVector products = products(sums, offset, taste, 0);
        for (int feature = SHORTS.length(); feature < Network.FEATURES; feature += SHORTS.length()) {
            products = products.add(products(sums, offset, taste, feature));
        }
        return products.reduceLanes(VectorOperators.ADD);
    }

    private static ShortVector products(short[] sums, int offset, short[] taste, int feature) {
        return ShortVector.fromArray(SHORTS, sums, offset + feature)
                .max(FLOOR)
                .min(CEILING)
                .mul(ShortVector.fromArray(SHORTS, taste, feature));
    }
}
