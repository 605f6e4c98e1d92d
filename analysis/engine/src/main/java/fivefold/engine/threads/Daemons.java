package fivefold.engine.threads;

import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Threads that do not keep the program from ending. */
public final class Daemons {
    private Daemons() {}

    public static Thread of(Runnable work, String name) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        return thread;
    }

    public static Thread start(Runnable work, String name) {
        Thread thread = of(work, name);
        thread.start();
        return thread;
    }

    public static ThreadFactory named(String name) {
        return work -> of(work, name);
    }

    /** One thread that exists only while there is work, so that nobody has to close it. */
    public static Executor whenNeeded(String name) {
        return new ThreadPoolExecutor(0, 1, 10, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), named(name));
    }
}
