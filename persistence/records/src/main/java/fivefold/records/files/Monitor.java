package fivefold.records.files;

import java.util.concurrent.CancellationException;

/** Passes progress on, and turns a wish to cancel into an exception. */
record Monitor(Progress progress) {
    static final double UNKNOWN = -1;

    void report(double fraction) {
        stopIfCancelled();
        progress.report(fraction);
    }

    void stopIfCancelled() {
        if (progress.cancelled() || Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }
}
