package fivefold.cli;

import fivefold.game.text.Messages;
import fivefold.records.files.Progress;
import java.time.Duration;

/** Shows how far a long read or write has come. Ctrl+C is what cancels it. */
final class Meter implements Progress {
    private static final Messages TEXT = Messages.of(Meter.class);
    private static final long INTERVAL_NANOS = Duration.ofMillis(300).toNanos();

    private final Console console;
    private final String name;
    private long shownAt = System.nanoTime();

    Meter(Console console, String name) {
        this.console = console;
        this.name = name;
    }

    @Override
    public void report(double fraction) {
        if (fraction >= 0 && System.nanoTime() - shownAt > INTERVAL_NANOS) {
            shownAt = System.nanoTime();
            console.progress(() -> TEXT.get("file.progress", name, fraction));
        }
    }

    @Override
    public boolean cancelled() {
        return false;
    }
}
