package fivefold.engine.protocol;

import fivefold.engine.external.LineInput;
import fivefold.engine.threads.Daemons;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The manager's lines, read on a thread of their own so that a stop gets through during a search. The rest wait their turn. */
final class ManagerInput {
    private static final int WAITING_LINES = 4096;
    /** A manager kills an engine about a second after {@code END}. */
    private static final long LAST_NANOS = Duration.ofMillis(500).toNanos();

    private final BlockingQueue<Line> lines = new ArrayBlockingQueue<>(WAITING_LINES);
    private volatile long lastStop;
    private volatile @Nullable Line end;
    private volatile boolean exhausted;
    private Line current = new Line(0, "", 0);

    private record Line(long number, String text, long arrival) {}

    ManagerInput(InputStream in) {
        Daemons.start(() -> read(new LineInput(in)), "protocol input");
    }

    /** Waits for the next line. The end of the input reads as {@code END}, as often as it is asked for. */
    String next() throws InterruptedException {
        if (!isEnd(current.text())) {
            current = lines.take();
        }
        return current.text();
    }

    /** When the last line taken came, by {@link System#nanoTime}. */
    long arrival() {
        return current.arrival();
    }

    /** Says when the search for the last line taken must end. One without limits ends when nobody could stop it. */
    BooleanSupplier stopSignal(boolean unlimited) {
        long number = current.number();
        long started = System.nanoTime();
        return () -> {
            Line last = end;
            long now = System.nanoTime();
            boolean over = last != null && Math.min(now - started, now - last.arrival()) > LAST_NANOS;
            return lastStop > number || over || (unlimited && exhausted && now - started > LAST_NANOS);
        };
    }

    static boolean isEnd(String text) {
        return text.equalsIgnoreCase("END");
    }

    private void read(LineInput input) {
        try {
            long number = 1;
            for (String text = nextOf(input); text != null; text = nextOf(input)) {
                Line line = new Line(number++, text, System.nanoTime());
                if (text.matches("(?i)(YX)?STOP")) {
                    lastStop = line.number();
                } else {
                    end = isEnd(text) ? line : end;
                    lines.put(line);
                }
            }
            exhausted = true;
            lines.put(new Line(number, "END", System.nanoTime()));
        } catch (InterruptedException unwanted) {
            Thread.currentThread().interrupt();
        }
    }

    /** A manager that cannot be read has gone. */
    private static @Nullable String nextOf(LineInput input) {
        try {
            return input.next();
        } catch (IOException gone) {
            return null;
        }
    }
}
