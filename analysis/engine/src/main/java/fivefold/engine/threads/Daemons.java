package fivefold.engine.threads;

import java.util.concurrent.ThreadFactory;

/**
 * Makes the program's threads, none of which keeps it from ending. Work belongs with the {@link Workers}; a thread of its own
 * is only for what blocks on a socket or a stream, and for a search's helpers.
 */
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
}
