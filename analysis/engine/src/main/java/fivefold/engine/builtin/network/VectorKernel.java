package fivefold.engine.builtin.network;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * Works on the processor's vectors. The methods are small and no vector leaves one, or the compiler would put vectors on
 * the heap. Only {@link Kernels} names this class, which cannot be loaded without {@code jdk.incubator.vector}.
 */
final class VectorKernel implements Kernel {
    private static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Float> FLOATS =
            SHORTS.vectorBitSize() > 256 ? FloatVector.SPECIES_256 : FloatVector.SPECIES_PREFERRED;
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
    public void multiply(float[] inputs, float[] matrix, float[] outputs) {
        int lanes = FLOATS.length();
        // Four sums at once, as each addition must wait for the last one to the same sum.
        for (int output = 0; output < outputs.length; output += 4 * lanes) {
            FloatVector first = FloatVector.fromArray(FLOATS, outputs, output);
            FloatVector second = FloatVector.fromArray(FLOATS, outputs, output + lanes);
            FloatVector third = FloatVector.fromArray(FLOATS, outputs, output + 2 * lanes);
            FloatVector fourth = FloatVector.fromArray(FLOATS, outputs, output + 3 * lanes);
            for (int input = 0, at = output; input < inputs.length; input++, at += outputs.length) {
                FloatVector factor = FloatVector.broadcast(FLOATS, inputs[input]);
                first = first.add(FloatVector.fromArray(FLOATS, matrix, at).mul(factor));
                second = second.add(
                        FloatVector.fromArray(FLOATS, matrix, at + lanes).mul(factor));
                third = third.add(
                        FloatVector.fromArray(FLOATS, matrix, at + 2 * lanes).mul(factor));
                fourth = fourth.add(
                        FloatVector.fromArray(FLOATS, matrix, at + 3 * lanes).mul(factor));
            }
            first.intoArray(outputs, output);
            second.intoArray(outputs, output + lanes);
            third.intoArray(outputs, output + 2 * lanes);
            fourth.intoArray(outputs, output + 3 * lanes);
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
