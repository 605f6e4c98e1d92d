package fivefold.engine.solver;

import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Counts the moves that a solver tries, and unwinds its search when there may be no more. */
final class SolverBudget {
    private static final int NODES_A_CHECK = 256;

    private final BooleanSupplier stop;
    private long nodes;
    private long limit;
    private boolean stoppable = true;
    private boolean stopped;

    /** Leaves the board as it was in the midst of the search. */
    static final class Spent extends RuntimeException {
        private Spent() {
            super(null, null, false, false);
        }
    }

    SolverBudget(long limit, BooleanSupplier stop) {
        this.limit = limit;
        this.stop = stop;
    }

    long nodes() {
        return nodes;
    }

    long left() {
        return limit - nodes;
    }

    void count() {
        if (++nodes % NODES_A_CHECK == 0 && stoppable) {
            stopped = stopped || stop.getAsBoolean();
        }
        if (stoppable && (stopped || nodes > limit)) {
            throw new Spent();
        }
    }

    /** Counts a move. The answer is never no, as a spent budget unwinds the search instead. */
    boolean allowsMove() {
        count();
        return true;
    }

    /** Runs a search with at most so many further nodes, and gives null if they were not enough. */
    <T> @Nullable T within(long allowance, Supplier<@Nullable T> search) {
        long outer = limit;
        boolean wasStoppable = stoppable;
        limit = nodes + Math.min(allowance, outer - nodes);
        stoppable = true;
        try {
            return search.get();
        } catch (Spent spent) {
            return null;
        } finally {
            limit = outer;
            stoppable = wasStoppable;
        }
    }

    /** A win that has been found is written out, however little is left. */
    void finishRegardless() {
        stoppable = false;
    }
}
