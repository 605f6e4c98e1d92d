package fivefold.cli;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How long work may take that can be stopped and resumed, and on how many threads. */
final class WorkLimits {
    @Option(names = "--time", paramLabel = "TIME", descriptionKey = "proof.time")
    private @Nullable Duration time;

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = OptionValues.Threads.class,
            descriptionKey = "proof.threads")
    private int threads = Runtime.getRuntime().availableProcessors();

    int threads() {
        return threads;
    }

    /** Says when the time that begins now is up. */
    BooleanSupplier startClock() {
        Duration limit = time;
        long start = System.nanoTime();
        return () ->
                limit != null && Duration.ofNanos(System.nanoTime() - start).compareTo(limit) >= 0;
    }
}
