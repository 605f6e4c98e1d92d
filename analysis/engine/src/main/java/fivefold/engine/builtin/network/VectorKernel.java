package fivefold.engine.builtin.network;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * Works on the processor's vectors. Only the tiniest methods take or return one: the compiler puts a vector on the heap
 * if it leaves a method that is not inlined, and whether a larger one is differs from run to run. Only {@link Kernels}
 * names this class, which cannot be loaded without {@code jdk.incubator.vector}.
 */
final class VectorKernel implements Kernel {
    private static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Float> FLOATS =
            SHORTS.vectorBitSize() > 256 ? FloatVector.SPECIES_256 : FloatVector.SPECIES_PREFERRED;
    private static final ShortVector FLOOR = ShortVector.zero(SHORTS);
    private static final ShortVector CEILING = ShortVector.broadcast(SHORTS, (short) Network.CEILING);

    @Override
    public void revise(short[] rows, short[] sums, int[] changes, int length, int from, int to) {
        int lanes = SHORTS.length();
        // Three vectors at once share the reading of a change, and the checks of its bounds.
        for (int feature = 0; feature < Network.FEATURES; feature += 3 * lanes) {
            ShortVector first = load(sums, from + feature);
            ShortVector second = load(sums, from + feature + lanes);
            ShortVector third = load(sums, from + feature + 2 * lanes);
            for (int change = 0; change < length; change += CHANGE) {
                int source = changes[change] + feature;
                int target = changes[change + 1] + feature;
                int gained = changes[change + 2] + feature;
                int lost = changes[change + 3] + feature;
                ShortVector firstOld = load(sums, source);
                ShortVector thirdOld = load(sums, source + 2 * lanes);
                ShortVector secondOld = load(sums, source + lanes);
                ShortVector firstNew = firstOld.add(load(rows, gained)).sub(load(rows, lost));
                ShortVector thirdNew =
                        thirdOld.add(load(rows, gained + 2 * lanes)).sub(load(rows, lost + 2 * lanes));
                ShortVector secondNew =
                        secondOld.add(load(rows, gained + lanes)).sub(load(rows, lost + lanes));
                firstNew.intoArray(sums, target);
                thirdNew.intoArray(sums, target + 2 * lanes);
                secondNew.intoArray(sums, target + lanes);
                first = first.add(features(firstNew).sub(features(firstOld)));
                second = second.add(features(secondNew).sub(features(secondOld)));
                third = third.add(features(thirdNew).sub(features(thirdOld)));
            }
            first.intoArray(sums, to + feature);
            second.intoArray(sums, to + feature + lanes);
            third.intoArray(sums, to + feature + 2 * lanes);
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

    /** Products may not fit a short, so each pair of lanes is taken apart into ints. */
    private static int product(short[] sums, int offset, short[] taste) {
        // Begun at a constant vector, the sum would be boxed by Java 17.
        IntVector features = features(load(sums, offset)).reinterpretAsInts();
        IntVector weights = load(taste, 0).reinterpretAsInts();
        IntVector products = low(features).mul(low(weights)).add(high(features).mul(high(weights)));
        for (int feature = SHORTS.length(); feature < Network.FEATURES; feature += SHORTS.length()) {
            features = features(load(sums, offset + feature)).reinterpretAsInts();
            weights = load(taste, feature).reinterpretAsInts();
            products = products.add(low(features).mul(low(weights)))
                    .add(high(features).mul(high(weights)));
        }
        return products.reduceLanes(VectorOperators.ADD);
    }

    private static IntVector low(IntVector pairs) {
        return high(pairs.lanewise(VectorOperators.LSHL, Short.SIZE));
    }

    private static IntVector high(IntVector pairs) {
        return pairs.lanewise(VectorOperators.ASHR, Short.SIZE);
    }

    private static ShortVector load(short[] array, int at) {
        return ShortVector.fromArray(SHORTS, array, at);
    }

    private static ShortVector features(ShortVector sums) {
        ShortVector clipped = sums.max(FLOOR).min(CEILING);
        return clipped.mul(clipped).lanewise(VectorOperators.ASHR, Network.SQUARE_SHIFT);
    }
}
