package fivefold.prover.jobs;

import java.time.Duration;

/** Says when something that is done every so often is due. */
public final class Interval {
    private final long nanos;
    private long last = System.nanoTime();

    public Interval(Duration length) {
        this.nanos = length.toNanos();
    }

    /** Once it has said yes, the next interval begins. */
    public boolean isDue() {
        long now = System.nanoTime();
        boolean due = now - last >= nanos;
        last = due ? now : last;
        return due;
    }
}
