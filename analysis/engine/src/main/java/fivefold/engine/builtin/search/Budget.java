package fivefold.engine.builtin.search;

/** Counts one thread's nodes, and every so often asks whether it may go on. */
public final class Budget {
    /** Few enough that even code not yet compiled gets through them in a few milliseconds. */
    private static final int NODES_A_CHECK = 128;

    /** Decides when a search ends. */
    @FunctionalInterface
    public interface Supervisor {
        /** Takes note of the nodes searched since the last call, and says whether to stop. */
        boolean shouldStop(int newNodes);
    }

    private final Supervisor supervisor;
    private int unreported;
    private boolean spent;

    public Budget(Supervisor supervisor) {
        this.supervisor = supervisor;
    }

    /** Reports the nodes so far at once. */
    public void check() {
        spent |= supervisor.shouldStop(unreported);
        unreported = 0;
    }

    void countNode() {
        if (++unreported == NODES_A_CHECK) {
            check();
        }
    }

    /** Once true it stays so, and values from unfinished nodes mean nothing. */
    public boolean isSpent() {
        return spent;
    }
}
