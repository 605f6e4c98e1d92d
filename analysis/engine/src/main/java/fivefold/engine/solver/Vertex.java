package fivefold.engine.solver;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A position in a proof-number search. Its two numbers estimate the work still needed to show that the side to move
 * gets its way, or that it does not; zero means that it has been shown.
 */
final class Vertex {
    static final int NEVER = 1 << 28;

    private static final short[] NO_MOVES = {};
    private static final @Nullable Vertex[] NO_CHILDREN = {};

    final long key;
    int toSucceed = 1;
    int toFail = 1;
    /** How many vertices were opened below this one, which says what forgetting it would cost. */
    int work;

    short[] moves = NO_MOVES;
    /** Null until the move is first played. */
    @Nullable
    Vertex[] children = NO_CHILDREN;
    /** What each move costs before it is first played, and partly after. */
    byte[] costs = {};
    /** The fours that the attacker wins with here, or threatens to. */
    int @Nullable [] chain;

    Vertex(long key) {
        this.key = key;
    }

    boolean isSettled() {
        return toSucceed == 0 || toFail == 0;
    }

    void settle(boolean moverSucceeds) {
        toSucceed = moverSucceeds ? 0 : NEVER;
        toFail = moverSucceeds ? NEVER : 0;
    }

    void branch(short[] choices) {
        moves = choices;
        children = new Vertex[choices.length];
        costs = new byte[choices.length];
    }

    /** Keeps the one move that succeeds. */
    void keepOnly(int index) {
        moves = new short[] {moves[index]};
        children = new @Nullable Vertex[] {children[index]};
    }

    /** The win of a vertex where the attacker is to move and succeeds. */
    Strategy strategy(Map<Vertex, Strategy> made) {
        Strategy strategy = made.get(this);
        if (strategy == null) {
            strategy = chain != null
                    ? Strategy.ofFours(chain)
                    : requireNonNull(children[0]).after(moves[0], made);
            made.put(this, strategy);
        }
        return strategy;
    }

    private Strategy after(int threat, Map<Vertex, Strategy> made) {
        Strategy[] answers = new Strategy[moves.length];
        Arrays.setAll(answers, index -> requireNonNull(children[index]).strategy(made));
        return new Strategy(threat, requireNonNullElse(chain, new int[0]), moves, answers);
    }

    void dropMoves() {
        branch(NO_MOVES);
        chain = null;
    }
}
