package fivefold.lan;

/** Threads that do not keep the program from ending. */
public final class Daemons {
    private Daemons() {}

    public static Thread of(Runnable work, String name) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        return thread;
    }
}
