package fivefold.plugins;

import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Keeps what Fivefold's own code throws, when a plug-in calls it back, from counting as the plug-in's fault. */
final class Callbacks {
    private volatile @Nullable RuntimeException thrown;

    /** The plug-in sees only that it is cancelled. */
    void run(Runnable callback) {
        try {
            callback.run();
        } catch (RuntimeException ours) {
            thrown = ours;
            throw new CancellationException();
        }
    }

    /** Runs the call to the plug-in, and throws what a callback threw, whatever the plug-in made of that. */
    <T, X extends Exception> T around(Guard.Call<T, X> call) throws X {
        try {
            T result = call.run();
            rethrow();
            return result;
        } catch (CancellationException cancelled) {
            rethrow();
            throw cancelled;
        }
    }

    private void rethrow() {
        RuntimeException ours = thrown;
        if (ours != null) {
            throw ours;
        }
    }
}
