package fivefold.coach.play;

import fivefold.engine.threads.WorkQueue;
import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs one piece of thinking at a time in the background. A new one calls off the one before, which is never heard of. */
final class OpponentWork implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private final Executor home;
    private final Consumer<RuntimeException> failures;
    private final WorkQueue worker = new WorkQueue("opponent");
    private @Nullable AtomicBoolean running;

    /** Results and failures are told through {@code home}, the thread that owns this. */
    OpponentWork(Executor home, Consumer<RuntimeException> failures) {
        this.home = home;
        this.failures = failures;
    }

    boolean isBusy() {
        return running != null;
    }

    <T> void start(Function<BooleanSupplier, T> work, Consumer<T> then) {
        callOff();
        AtomicBoolean calledOff = new AtomicBoolean();
        running = calledOff;
        worker.execute(() -> {
            if (!calledOff.get()) {
                Runnable report = attempt(() -> work.apply(calledOff::get), then);
                home.execute(() -> {
                    if (!calledOff.get()) {
                        running = null;
                        report.run();
                    }
                });
            }
        });
    }

    void callOff() {
        if (running != null) {
            running.set(true);
            running = null;
        }
    }

    /** Runs one last task, without waiting for it. */
    void finishWith(Runnable last) {
        callOff();
        worker.closeWith(last);
    }

    /** Waits briefly for the last task, as a program that is about to end has to. */
    @Override
    public void close() {
        finishWith(() -> {});
        worker.awaitDone(PATIENCE);
    }

    private <T> Runnable attempt(Supplier<T> work, Consumer<T> then) {
        try {
            T result = work.get();
            return () -> then.accept(result);
        } catch (RuntimeException failure) {
            return () -> failures.accept(failure);
        }
    }
}
