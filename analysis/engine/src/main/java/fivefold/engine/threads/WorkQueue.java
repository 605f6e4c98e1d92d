package fivefold.engine.threads;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Work that the {@link Workers} do one piece at a time, in the order given. It holds no thread while it is empty, so it need
 * not be closed. For any thread.
 */
public final class WorkQueue implements Executor {

    private final String name;

    /** Its head is the piece that is running. */
    private final Queue<Runnable> pieces = new ArrayDeque<>();

    private long done;
    private boolean closed;

    public WorkQueue(String name) {
        this.name = name;
    }

    /** Work that comes after {@link #close} is dropped. */
    @Override
    public void execute(Runnable work) {
        offer(work);
    }

    /** Returns whether the work was taken. */
    public synchronized boolean offer(Runnable work) {
        if (!closed) {
            pieces.add(work);
            if (pieces.size() == 1) {
                Workers.run(name, this::work);
            }
        }
        return !closed;
    }

    public void after(Duration delay, Runnable work) {
        Workers.after(delay, this, work);
    }

    /** Does the work after each pause, until it fails or the queue is closed. */
    public void every(Duration pause, Runnable work) {
        after(pause, () -> {
            work.run();
            every(pause, work);
        });
    }

    /** Takes nothing more. What it holds is still done, but not what has been put off. */
    public synchronized void close() {
        closed = true;
    }

    /** The same, with one last piece. */
    public synchronized void closeWith(Runnable last) {
        execute(last);
        close();
    }

    public synchronized boolean isEmpty() {
        return pieces.isEmpty();
    }

    /** Waits until all that it holds now is done. Returns false if that takes too long, or the caller is interrupted. */
    public synchronized boolean awaitDone(Duration patience) {
        long goal = done + pieces.size();
        long deadline = System.nanoTime() + patience.toNanos();
        try {
            for (long left = patience.toNanos(); done < goal && left > 0; left = deadline - System.nanoTime()) {
                TimeUnit.NANOSECONDS.timedWait(this, left);
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
        return done >= goal;
    }

    private void work() {
        for (Runnable piece = first(); piece != null; piece = next()) {
            try {
                piece.run();
            } catch (Throwable failure) {
                Thread thread = Thread.currentThread();
                thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
            }
            // One piece's interrupt is not the next one's.
            Thread.interrupted();
        }
    }

    private synchronized @Nullable Runnable first() {
        return pieces.peek();
    }

    private synchronized @Nullable Runnable next() {
        pieces.remove();
        done++;
        notifyAll();
        return pieces.peek();
    }
}
