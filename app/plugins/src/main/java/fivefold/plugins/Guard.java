package fivefold.plugins;

import static java.util.Objects.requireNonNull;

import fivefold.engine.EngineException;
import fivefold.game.text.Messages;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleException;

/** Stands between Fivefold and one plug-in. The first fault switches the plug-in off, and nothing is asked of it again. */
final class Guard {
    private static final Messages TEXT = Messages.of(Guard.class);

    private final String name;
    private final BiConsumer<Guard, @Nullable Throwable> onFault;
    private final AtomicReference<String> fault = new AtomicReference<>("");
    private volatile boolean retired;

    /** A call into a plug-in. */
    interface Call<T, X extends Exception> {
        T run() throws X;
    }

    /** The plug-in has failed or gone. The message names it, and is written for the user. */
    static final class Closed extends RuntimeException {
        private Closed(String message) {
            super(message);
        }

        @Override
        public String getMessage() {
            return requireNonNull(super.getMessage());
        }
    }

    /** {@code onFault} is told once, on the thread that met the fault, with the exception if that is not logged yet. */
    Guard(String name, BiConsumer<Guard, @Nullable Throwable> onFault) {
        this.name = name;
        this.onFault = onFault;
    }

    boolean isOpen() {
        return !retired && fault().isEmpty();
    }

    /** Empty unless it has failed. */
    String fault() {
        return requireNonNull(fault.get());
    }

    /** From now on a call that is under way may break, since its classes are going. That is no fault. */
    void retire() {
        retired = true;
    }

    /** Lets through only the exceptions by which a plug-in refuses something, or is cancelled. */
    <T, X extends Exception> T call(Call<T, X> call) throws X {
        if (!isOpen()) {
            throw closed();
        }
        try {
            return requireNonNull(call.run(), "The answer was null");
        } catch (EngineException | CancellationException | Closed | OutOfMemoryError passing) {
            throw passing;
        } catch (RuntimeException | Error failure) {
            throw fail(causeOf(failure), failure);
        }
    }

    Closed fail(String reason, @Nullable Throwable unlogged) {
        if (!retired && fault.compareAndSet("", reason)) {
            onFault.accept(this, unlogged);
        }
        return closed();
    }

    String message() {
        return fault().isEmpty() ? TEXT.get("gone", name) : TEXT.get("failed", name, fault());
    }

    /** The innermost cause, on one line. */
    static String causeOf(Throwable failure) {
        Throwable cause = causes(failure).reduce((outer, inner) -> inner).orElseThrow();
        String words = cause instanceof BundleException ? String.valueOf(cause.getMessage()) : cause.toString();
        return words.replaceAll("\\s+", " ").strip();
    }

    /** A failure and its causes, which may form a ring. */
    static Stream<Throwable> causes(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).limit(20);
    }

    private Closed closed() {
        return new Closed(message());
    }
}
