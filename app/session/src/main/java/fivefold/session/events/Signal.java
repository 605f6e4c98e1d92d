package fivefold.session.events;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Tells listeners that something has changed. They then read the new state from its owner. */
public final class Signal {
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

    /** Adds a listener, and returns the action that removes it. */
    public Runnable listen(Runnable listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    public void fire() {
        listeners.forEach(Runnable::run);
    }
}
