package fivefold.engine.builtin.network;

import fivefold.engine.threads.Daemons;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * Chooses the kernel. Vector code is far slower than plain code until Java has compiled it, and stays so on a processor
 * without vectors. So a process begins on the scalar kernel, and changes over once a trial finds the other faster.
 */
public final class Kernels {
    /** Set to {@code false}, it keeps the scalar kernel. */
    private static final String PROPERTY = "fivefold.vectors";

    private static final String MODULE = "jdk.incubator.vector";
    private static final int WIDEST = 512;
    private static final Duration LONGEST_TRIAL = Duration.ofSeconds(30);
    private static final int CALLS_A_ROUND = 200;

    /** Until then the scalar kernel is interpreted, and anything would beat it. */
    private static final int FIRST_ROUNDS = 12;

    private static final Duration LONGEST_WAIT = Duration.ofMillis(800);

    private static volatile Kernel current = new ScalarKernel();
    private static final CountDownLatch TRIAL = new CountDownLatch(1);

    private static final long WAIT_ENDS = System.nanoTime() + LONGEST_WAIT.toNanos();

    static {
        Daemons.start(Kernels::holdTrial, "fivefold-vector-trial");
    }

    private Kernels() {}

    /** Waits for the trial, and gives the width of the vectors in use, or 0 for none. */
    public static int vectorBits() {
        awaitTrial(Long.MAX_VALUE);
        return current.bits();
    }

    /**
     * Begins the trial if need be, and gives it a moment to end. Beside a search it takes several times as long, and
     * the search is slow until then, so one that runs against the clock does better to wait.
     */
    public static void awaitChoice() {
        awaitTrial(WAIT_ENDS - System.nanoTime());
    }

    static Kernel current() {
        return current;
    }

    private static void awaitTrial(long nanos) {
        try {
            TRIAL.await(nanos, TimeUnit.NANOSECONDS);
        } catch (InterruptedException hurried) {
            Thread.currentThread().interrupt();
        }
    }

    private static void holdTrial() {
        try {
            vector().ifPresent(Kernels::adoptWhenFaster);
        } finally {
            TRIAL.countDown();
        }
    }

    static Optional<Kernel> vector() {
        if ("false".equals(System.getProperty(PROPERTY))) {
            return Optional.empty();
        }
        try {
            if (ModuleLayer.boot().findModule(MODULE).isEmpty()) {
                loadModule();
            }
            Kernel kernel = Class.forName(Kernels.class.getPackageName() + ".VectorKernel")
                    .asSubclass(Kernel.class)
                    .getDeclaredConstructor()
                    .newInstance();
            return kernel.bits() <= WIDEST ? Optional.of(new UninlinedKernel(kernel)) : Optional.empty();
        } catch (ReflectiveOperationException | LinkageError absent) {
            return Optional.empty();
        }
    }

    /** With --add-modules, Java would print a warning at every start. The launcher's manifest allows this call. */
    private static void loadModule() throws ReflectiveOperationException {
        Class<?> modules = Class.forName(Object.class.getModule(), "jdk.internal.module.Modules");
        if (modules != null) {
            modules.getMethod("loadModule", String.class).invoke(null, MODULE);
        }
    }

    private static void adoptWhenFaster(Kernel vector) {
        long end = System.nanoTime() + LONGEST_TRIAL.toNanos();
        long scalar = Long.MAX_VALUE;
        for (int round = 0; System.nanoTime() - end < 0; round++) {
            scalar = round < FIRST_ROUNDS || round % 8 == 0 ? Math.min(scalar, nanosOfRound(current)) : scalar;
            if (nanosOfRound(vector) < scalar && round >= FIRST_ROUNDS) {
                current = vector;
                return;
            }
        }
    }

    private static long nanosOfRound(Kernel kernel) {
        short[] sums = new short[Network.FEATURES];
        int[] offsets = new int[4 * Kernel.CHANGE];
        float[] hidden = new float[Head.UNITS];
        float[] inputs = new float[Kernel.CHANGE];
        float[] matrix = new float[inputs.length * hidden.length];
        long start = System.nanoTime();
        for (int call = 0; call < CALLS_A_ROUND; call++) {
            kernel.revise(sums, sums, offsets, offsets.length, 0, 0);
            kernel.multiply(inputs, matrix, hidden);
            kernel.taste(sums, sums, offsets, 4);
        }
        return System.nanoTime() - start;
    }
}
