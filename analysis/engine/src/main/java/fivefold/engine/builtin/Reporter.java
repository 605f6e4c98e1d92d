package fivefold.engine.builtin;

import fivefold.engine.Analysis;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Passes results on at a pace that a person can follow. Of those that come too fast, the latest waits its turn. */
final class Reporter {
    private static final long PAUSE_NANOS = Duration.ofMillis(50).toNanos();
    private static final long SILENCE_NANOS = Duration.ofSeconds(1).toNanos();

    private final Consumer<Analysis> listener;
    private long lastSent = System.nanoTime() - PAUSE_NANOS;
    private @Nullable Analysis waiting;

    Reporter(Consumer<Analysis> listener) {
        this.listener = listener;
    }

    void offer(Analysis result) {
        waiting = result;
        sendIfDue();
    }

    /** Whether so long has passed without news that the growing effort alone is worth telling. */
    boolean isOverdue() {
        return System.nanoTime() - lastSent >= SILENCE_NANOS;
    }

    void sendIfDue() {
        if (waiting != null && System.nanoTime() - lastSent >= PAUSE_NANOS) {
            send(waiting);
        }
    }

    void send(Analysis result) {
        waiting = null;
        lastSent = System.nanoTime();
        listener.accept(result);
    }
}
