package fivefold.session.tasks;

import fivefold.session.events.Signal;
import java.util.HashSet;
import java.util.Set;

/** Shares the processor: work that the user is waiting for claims it, and live analysis gives way. For the UI thread. */
public final class Cores {
    private final Signal changed = new Signal();
    private final Set<Object> claims = new HashSet<>();

    public void claim(Object work) {
        if (claims.add(work)) {
            changed.fire();
        }
    }

    public void release(Object work) {
        if (claims.remove(work)) {
            changed.fire();
        }
    }

    public boolean areClaimed() {
        return !claims.isEmpty();
    }

    public Signal changed() {
        return changed;
    }
}
