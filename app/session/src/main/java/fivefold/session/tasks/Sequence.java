package fivefold.session.tasks;

import java.util.function.Supplier;

/** Jobs of several steps, each of which begins when the one before has ended, however it did. For the UI thread. */
public final class Sequence {

    private Pending<?> current = Pending.none();

    public <T> Pending<T> add(Supplier<Pending<T>> job) {
        Pending<T> turn = new Pending<>();
        Pending<?> before = current;
        current = turn;
        turn.onEnd(() -> {
            // A result may be a whole library, which must not outlive its tab.
            if (turn.equals(current)) {
                current = Pending.none();
            }
        });
        before.onEnd(() -> turn.endWith(job));
        return turn;
    }
}
