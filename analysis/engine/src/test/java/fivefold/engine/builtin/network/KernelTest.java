package fivefold.engine.builtin.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/** The numbers are larger than any network's, so the kernels must even overflow and round alike. */
@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class KernelTest {
    private static final int SLOTS = 12;

    private final Kernel scalar = new ScalarKernel();
    private final Kernel vector = Kernels.vector().orElseThrow();

    @Property(tries = 60, seed = "1")
    void bothKernelsReviseAlike(@ForAll long seed) {
        Random random = new Random(seed);
        short[] rows = shorts(random, SLOTS * Network.FEATURES, 200);
        short[] sums = shorts(random, SLOTS * Network.FEATURES, 200);
        System.arraycopy(shorts(random, Network.FEATURES, Short.MAX_VALUE), 0, sums, 0, Network.FEATURES);
        short[] same = sums.clone();
        int[] changes = random.ints(33 * Kernel.CHANGE, 2, SLOTS)
                .map(slot -> slot * Network.FEATURES)
                .toArray();
        int length = Kernel.CHANGE * random.nextInt(34);

        scalar.revise(rows, sums, changes, length, 0, Network.FEATURES);
        vector.revise(rows, same, changes, length, 0, Network.FEATURES);

        assertThat(same).isEqualTo(sums);
    }

    @Property(tries = 60, seed = "2")
    void bothKernelsMultiplyAlike(@ForAll long seed, @ForAll boolean wide) {
        Random random = new Random(seed);
        float[] inputs = floats(random, wide ? Head.UNITS : Network.FEATURES);
        float[] outputs = floats(random, wide ? Network.FEATURES : Head.UNITS);
        float[] matrix = floats(random, inputs.length * outputs.length);
        float[] same = outputs.clone();

        scalar.multiply(inputs, matrix, outputs);
        vector.multiply(inputs, matrix, same);

        assertThat(same).isEqualTo(outputs);
    }

    @Property(tries = 60, seed = "3")
    void bothKernelsTasteAlike(@ForAll long seed) {
        Random random = new Random(seed);
        short[] sums = shorts(random, SLOTS * Network.FEATURES, 200);
        short[] taste = shorts(random, Network.FEATURES, 500);
        // The whole product is too large for a short.
        Arrays.fill(sums, 0, Network.FEATURES, (short) Network.CEILING);
        IntStream.range(0, taste.length).forEach(feature -> taste[feature] = (short) -Math.abs(taste[feature]));
        int[] offsets =
                random.ints(20, 0, SLOTS).map(slot -> slot * Network.FEATURES).toArray();
        offsets[0] = 0;
        int[] same = offsets.clone();

        scalar.taste(sums, taste, offsets, 17);
        vector.taste(sums, taste, same, 17);

        assertThat(same).isEqualTo(offsets);
        assertThat(same[0]).isLessThan(Short.MIN_VALUE);
    }

    private static float[] floats(Random random, int count) {
        float[] numbers = new float[count];
        for (int index = 0; index < count; index++) {
            numbers[index] = (float) random.nextGaussian();
        }
        return numbers;
    }

    private static short[] shorts(Random random, int count, int most) {
        short[] numbers = new short[count];
        for (int index = 0; index < count; index++) {
            numbers[index] = (short) random.nextInt(-most, most);
        }
        return numbers;
    }
}
