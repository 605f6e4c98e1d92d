package fivefold.engine.threads;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The one pool of threads that does the program's background work. They end when idle, and never keep it from ending. */
public final class Workers {

    private static final String IDLE = "Fivefold worker";
    private static final Executor POOL = new ThreadPoolExecutor(
            0, Integer.MAX_VALUE, 10, TimeUnit.SECONDS, new SynchronousQueue<>(), Workers::newThread);

    private Workers() {}

    /** Begins at once. The thread bears the name meanwhile, for logs and debuggers. */
    public static void run(String name, Runnable work) {
        POOL.execute(() -> {
            Thread thread = Thread.currentThread();
            thread.setName(name);
            try {
                work.run();
            } catch (Throwable failure) {
                thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
            }
            thread.setName(IDLE);
        });
    }

    /** With few cores, a search must not hold up the window. The threads that it starts inherit the priority. */
    @SuppressWarnings("ThreadPriorityCheck") // only how soon the window answers depends on it
    private static Thread newThread(Runnable work) {
        Thread thread = Daemons.of(work, IDLE);
        thread.setPriority(Thread.NORM_PRIORITY - 1);
        return thread;
    }

    /** Hands work on after a while. The executor must take it without waiting, since all delays share one timer. */
    public static void after(Duration delay, Executor executor, Runnable work) {
        CompletableFuture.delayedExecutor(delay.toMillis(), TimeUnit.MILLISECONDS, executor)
                .execute(work);
    }
}
