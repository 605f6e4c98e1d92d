package fivefold.engine.builtin.network;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Adds up the time limits of a process's searches. Compiling vector code slows them so much that short ones only lose. */
final class Workload {
    private static final Duration BREAK_EVEN = Duration.ofMillis(1500);

    private Duration untilBreakEven = BREAK_EVEN;

    /** Counts one more search, which has no limit if it is null, and tells whether vectors now pay. */
    synchronized boolean paysWith(@Nullable Duration limit) {
        untilBreakEven =
                limit == null || limit.compareTo(untilBreakEven) > 0 ? Duration.ZERO : untilBreakEven.minus(limit);
        return untilBreakEven.isZero();
    }
}
