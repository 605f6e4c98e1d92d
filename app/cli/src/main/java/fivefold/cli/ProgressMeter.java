package fivefold.cli;

import fivefold.game.text.Messages;
import fivefold.records.files.Progress;
import java.time.Duration;

/** Shows how far a long read or write has come. Ctrl+C is what cancels it. */
final class ProgressMeter implements Progress {
    private static final Messages TEXT = Messages.of(ProgressMeter.class);
    private static final long INTERVAL_NANOS = Duration.ofMillis(300).toNanos();

    private static final int BAR_LENGTH = 20;
    private static final int LONGEST_NAME = 20;

    private final Console console;
    private final String name;
    private long shownAt = System.nanoTime();

    ProgressMeter(Console console, String name) {
        this.console = console;
        this.name = name;
    }

    /** A line that stays shorter than a terminal is wide, since only one line can be written over. */
    static String bar(double share, int number, int count, String name) {
        int filled = (int) (share * BAR_LENGTH);
        String plain = name.replaceAll("\\p{Cc}", " ");
        String shown = plain.length() <= LONGEST_NAME ? plain : plain.substring(0, LONGEST_NAME - 1) + "…";
        return TEXT.get("bar", "#".repeat(filled) + "-".repeat(BAR_LENGTH - filled), share, number, count, shown);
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
