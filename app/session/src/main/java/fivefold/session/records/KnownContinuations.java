package fivefold.session.records;

import fivefold.game.Move;
import fivefold.session.events.Signal;
import fivefold.study.library.Continuation;
import fivefold.study.library.Surroundings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The moves that go on from a record's position: the node's own at first, and those stored elsewhere once they are found. */
public final class KnownContinuations {

    private final Signal found = new Signal();
    private Surroundings known;

    KnownContinuations(Surroundings own) {
        known = own;
    }

    /** Fires when more have been found, which only the board need know. */
    public Signal found() {
        return found;
    }

    public List<Continuation> all() {
        return known.continuations();
    }

    public @Nullable Continuation at(Move move) {
        return known.at(move);
    }

    public void update(Surroundings latest) {
        if (!latest.equals(known)) {
            known = latest;
            found.fire();
        }
    }

    void reset(Surroundings own) {
        known = own;
    }
}
