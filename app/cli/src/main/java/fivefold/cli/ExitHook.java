package fivefold.cli;

/** An action that runs if the program is ended, as by Ctrl+C, before this is closed. */
final class ExitHook implements AutoCloseable {
    private final Thread thread;

    private ExitHook(Thread thread) {
        this.thread = thread;
    }

    /** If the program is ending already, {@code tooLate} runs in place of the action. */
    static ExitHook of(String name, Runnable action, Runnable tooLate) {
        Thread thread = new Thread(action, name);
        try {
            Runtime.getRuntime().addShutdownHook(thread);
        } catch (IllegalStateException exiting) {
            tooLate.run();
        }
        return new ExitHook(thread);
    }

    @Override
    public void close() {
        try {
            Runtime.getRuntime().removeShutdownHook(thread);
        } catch (IllegalStateException exiting) {
            // The action has begun.
        }
    }
}
