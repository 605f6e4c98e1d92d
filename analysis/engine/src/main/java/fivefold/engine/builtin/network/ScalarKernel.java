package fivefold.engine.builtin.network;

/** Works one number at a time, on any Java. */
final class ScalarKernel implements Kernel {
    @Override
    public void revise(short[] rows, short[] sums, int[] changes, int length, int from, int to) {
        System.arraycopy(sums, from, sums, to, Network.FEATURES);
        for (int change = 0; change < length; change += CHANGE) {
            int source = changes[change];
            int target = changes[change + 1];
            int gained = changes[change + 2];
            int lost = changes[change + 3];
            for (int feature = 0; feature < Network.FEATURES; feature++) {
                int before = sums[source + feature];
                int after = before + rows[gained + feature] - rows[lost + feature];
                sums[target + feature] = (short) after;
                sums[to + feature] += (short) (feature(after) - feature(before));
            }
        }
    }

    @Override
    public void multiply(float[] inputs, float[] matrix, float[] outputs) {
        for (int input = 0; input < inputs.length; input++) {
            float factor = inputs[input];
            for (int output = 0; output < outputs.length; output++) {
                outputs[output] += factor * matrix[input * outputs.length + output];
            }
        }
    }

    @Override
    public void taste(short[] sums, short[] taste, int[] offsets, int count) {
        for (int index = 0; index < count; index++) {
            int offset = offsets[index];
            int product = 0;
            for (int feature = 0; feature < Network.FEATURES; feature++) {
                product += feature(sums[offset + feature]) * taste[feature];
            }
            offsets[index] = product;
        }
    }

    @Override
    public int bits() {
        return 0;
    }

    private static int feature(int sum) {
        int clipped = Math.min(Network.CEILING, Math.max(0, sum));
        return (clipped * clipped) >> Network.SQUARE_SHIFT;
    }
}
