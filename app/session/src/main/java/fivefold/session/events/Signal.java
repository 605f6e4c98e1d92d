package fivefold.session.events;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;

/** Tells listeners that something has changed. They then read the new state from its owner. */
public final class Signal {
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final AtomicBoolean queued = new AtomicBoolean();

    /** Adds a listener, and returns the action that removes it. */
    public Runnable listen(Runnable listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    public void fire() {
        listeners.forEach(Runnable::run);
    }

    /** Has the UI thread fire, from any thread. Changes that come faster than it can show them are shown once. */
    public void fireOn(Executor ui) {
        if (!queued.getAndSet(true)) {
            ui.execute(() -> {
                queued.set(false);
                fire();
            });
        }
    }
}
