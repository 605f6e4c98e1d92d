package fivefold.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Turns Ctrl+C into a request to stop, and holds the exit back until the command has saved and reported. */
final class StopRequest implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 60;

    private final CountDownLatch ended = new CountDownLatch(1);
    private volatile boolean made;
    private final ExitHook atExit = ExitHook.of("Stop at exit", this::awaitEnd, () -> made = true);

    boolean wasMade() {
        return made;
    }

    @Override
    public void close() {
        ended.countDown();
        atExit.close();
    }

    private void awaitEnd() {
        made = true;
        try {
            ended.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
        }
    }
}
