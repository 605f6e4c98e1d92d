package fivefold.engine.builtin.network;

import fivefold.engine.threads.Daemons;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the kernel. Vector code is far slower than plain code until Java has compiled it, and stays so on a processor
 * without vectors. So searches begin on the scalar kernel, and change over once a trial beside them finds the other faster.
 */
public final class Kernels {
    /** Set to {@code false}, it keeps the scalar kernel. */
    private static final String PROPERTY = "fivefold.vectors";

    private static final String MODULE = "jdk.incubator.vector";
    private static final int WIDEST = 512;
    private static final Duration LONGEST_TRIAL = Duration.ofSeconds(30);
    private static final int CALLS_A_ROUND = 200;

    private static volatile Kernel current = new ScalarKernel();
    private static final CompletableFuture<Void> TRIAL = new CompletableFuture<>();
    private static final AtomicBoolean BEGUN = new AtomicBoolean();
    private static final Workload WORKLOAD = new Workload();

    private Kernels() {}

    /** Waits for the trial, and gives the width of the vectors in use, or 0 for none. */
    public static int vectorBits() {
        beginTrial();
        TRIAL.join();
        return current.bits();
    }

    /** Announces a search with this time limit, or null for none. The trial begins once there is work enough to repay it. */
    public static void expectSearch(@Nullable Duration limit) {
        if (WORKLOAD.paysWith(limit)) {
            beginTrial();
        }
    }

    static Kernel current() {
        return current;
    }

    static void use(Kernel kernel) {
        current = kernel;
    }

    private static void beginTrial() {
        if (!BEGUN.getAndSet(true)) {
            Daemons.start(
                    () -> {
                        try {
                            vector().ifPresent(Kernels::adoptWhenFaster);
                        } finally {
                            TRIAL.complete(null);
                        }
                    },
                    "fivefold-vector-trial");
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
            return Optional.of(Class.forName(Kernels.class.getPackageName() + ".VectorKernel")
                            .asSubclass(Kernel.class)
                            .getDeclaredConstructor()
                            .newInstance())
                    .filter(kernel -> kernel.bits() <= WIDEST)
                    .map(Kernel.class::cast);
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
            scalar = round % 8 == 0 ? Math.min(scalar, nanosOfRound(current)) : scalar;
            if (nanosOfRound(vector) < scalar && round > 0) {
                use(vector);
                return;
            }
        }
    }

    private static long nanosOfRound(Kernel kernel) {
        short[] sums = new short[Network.FEATURES];
        int[] offsets = new int[4 * Kernel.CHANGE];
        int[] hidden = new int[Head.HIDDEN];
        int[] matrix = new int[offsets.length * hidden.length];
        long start = System.nanoTime();
        for (int call = 0; call < CALLS_A_ROUND; call++) {
            kernel.revise(sums, sums, offsets, offsets.length, 0, 0);
            kernel.multiply(offsets, matrix, hidden);
            kernel.taste(sums, sums, offsets, 4);
        }
        return System.nanoTime() - start;
    }
}
