package fivefold.session.tasks;

import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A result that is still to come, and what is to follow it. It may end without one, because the user cancelled or has been
 * told of a failure, and then the steps that need the result are left out. For the UI thread.
 */
public sealed class Pending<T> permits Task {

    private final Queue<Runnable> listeners = new ArrayDeque<>();
    private boolean over;
    private @Nullable T result;

    Pending() {}

    /** One that is over already; with null, without a result. */
    public static <T> Pending<T> of(@Nullable T result) {
        Pending<T> known = new Pending<>();
        known.end(result);
        return known;
    }

    public static <T> Pending<T> none() {
        return of(null);
    }

    public final boolean isOver() {
        return over;
    }

    public final @Nullable T result() {
        return result;
    }

    /** Listeners are told in their order, and at once if it is over. */
    public Pending<T> onEnd(Runnable listener) {
        if (over) {
            listener.run();
        } else {
            listeners.add(listener);
        }
        return this;
    }

    public Pending<T> onResult(Consumer<T> listener) {
        return onEnd(() -> Optional.ofNullable(result).ifPresent(listener));
    }

    /** Goes on with the result, if there is one. */
    public final <U> Pending<U> then(Function<T, Pending<U>> next) {
        return always(() -> result == null ? none() : next.apply(result));
    }

    /** The same for a step that waits for nothing. It gives null to end without a result. */
    public final <U> Pending<U> map(Function<T, @Nullable U> next) {
        return then(value -> of(next.apply(value)));
    }

    /** Goes on, with or without a result. */
    public final <U> Pending<U> always(Supplier<Pending<U>> next) {
        Pending<U> whole = new Pending<>();
        onEnd(() -> whole.endWith(next));
        return whole;
    }

    /** A step that throws ends this too, or all that waits for it would wait for ever. */
    final void endWith(Supplier<Pending<T>> step) {
        Pending<T> begun = none();
        try {
            begun = step.get();
        } finally {
            Pending<T> source = begun;
            source.onEnd(() -> end(source.result));
        }
    }

    final void end(@Nullable T value) {
        if (!over) {
            over = true;
            result = value;
            tellListeners();
        }
    }

    private void tellListeners() {
        Runnable listener = listeners.poll();
        if (listener != null) {
            try {
                listener.run();
            } finally {
                tellListeners();
            }
        }
    }
}
