package fivefold.coach.review;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/** Ends a search that has been asked to stop, whose result would otherwise pass for a finished one. */
final class Stopping {
    private Stopping() {}

    static void throwIfAsked(BooleanSupplier stop) {
        if (stop.getAsBoolean()) {
            throw new CancellationException();
        }
    }
}
