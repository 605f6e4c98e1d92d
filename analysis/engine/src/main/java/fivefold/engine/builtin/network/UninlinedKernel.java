package fivefold.engine.builtin.network;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/**
 * Calls a kernel through handles, which the compiler cannot see through. It would otherwise copy vector code into the
 * search's large methods, and there, in some runs, pass its own limits and give up on the vectors. That halves the speed.
 */
final class UninlinedKernel implements Kernel {
    private final Kernel kernel;
    private final MethodHandle revise;
    private final MethodHandle multiply;
    private final MethodHandle taste;

    UninlinedKernel(Kernel kernel) throws ReflectiveOperationException {
        this.kernel = kernel;
        revise = handle("revise", short[].class, short[].class, int[].class, int.class, int.class, int.class);
        multiply = handle("multiply", float[].class, float[].class, float[].class);
        taste = handle("taste", short[].class, short[].class, int[].class, int.class);
    }

    @Override
    public void revise(short[] rows, short[] sums, int[] changes, int length, int from, int to) {
        try {
            revise.invokeExact(kernel, rows, sums, changes, length, from, to);
        } catch (Throwable failure) {
            throw unchecked(failure);
        }
    }

    @Override
    public void multiply(float[] inputs, float[] matrix, float[] outputs) {
        try {
            multiply.invokeExact(kernel, inputs, matrix, outputs);
        } catch (Throwable failure) {
            throw unchecked(failure);
        }
    }

    @Override
    public void taste(short[] sums, short[] weights, int[] offsets, int count) {
        try {
            taste.invokeExact(kernel, sums, weights, offsets, count);
        } catch (Throwable failure) {
            throw unchecked(failure);
        }
    }

    @Override
    public int bits() {
        return kernel.bits();
    }

    private static MethodHandle handle(String name, Class<?>... parameters) throws ReflectiveOperationException {
        return MethodHandles.lookup().findVirtual(Kernel.class, name, MethodType.methodType(void.class, parameters));
    }

    /** A kernel throws nothing that is checked. */
    private static RuntimeException unchecked(Throwable failure) {
        if (failure instanceof Error error) {
            throw error;
        }
        return (RuntimeException) failure;
    }
}
