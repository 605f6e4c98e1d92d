package fivefold.engine.solver;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.fours.Failures;
import fivefold.engine.builtin.fours.FourChains;
import fivefold.engine.builtin.network.Evaluator;
import fivefold.engine.solver.Solution.Status;
import fivefold.game.Position;
import java.util.IdentityHashMap;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Proves forced wins. It remembers what it has refuted from one question to the next, and serves one thread. */
public final class Solver {
    private static final int MOST_VERTICES = 1_000_000;
    private static final int BYTES_A_VERTEX = 200;
    private static final int FAILURE_BITS = 19;
    private static final int SHORT_WIN_THREATS = 6;
    private static final long NODES_FOR_SHORT_WINS = 60_000;
    private static final long NODES_FOR_LIKELY_WINS = 400_000;
    private static final long NODES_TO_SHORTEN_A_VCF = 30_000;
    private static final long NODES_TO_SHORTEN_AN_ENDING = 200;

    private final Failures failures = new Failures(FAILURE_BITS);
    private final int mostVertices;

    public Solver() {
        this((int) Math.min(MOST_VERTICES, Runtime.getRuntime().maxMemory() / 4 / BYTES_A_VERTEX));
    }

    Solver(int mostVertices) {
        this.mostVertices = mostVertices;
    }

    /** Looks for a win of the side to move, until it knows, has tried so many moves, or {@code stop} says so. */
    public Solution solve(Position position, Attack kind, long mostNodes, BooleanSupplier stop) {
        if (position.outcome() != null) {
            return new Solution(Status.NONE, null, 0);
        }
        SolverBudget budget = new SolverBudget(mostNodes, stop);
        try {
            int[] chain = kind == Attack.VCF
                    ? byFours(position, budget)
                    : budget.within(NODES_FOR_SHORT_WINS, () -> byFours(position, budget));
            if (chain != null) {
                Proof proof = writer(position, budget, NODES_TO_SHORTEN_A_VCF).ofChain(chain);
                return new Solution(Status.WIN, proof, budget.nodes());
            }
            if (kind == Attack.VCF) {
                return new Solution(Status.NONE, null, budget.nodes());
            }
            Vertex root = byFewThreats(position, budget);
            Strategy win = root == null ? byLikelyThreats(position, budget) : root.strategy(new IdentityHashMap<>());
            if (win == null) {
                root = byThreats(position, budget);
                if (root.toSucceed != 0) {
                    return new Solution(statusOf(root), null, budget.nodes());
                }
                win = root.strategy(new IdentityHashMap<>());
            }
            Proof proof = writer(position, budget, NODES_TO_SHORTEN_AN_ENDING).of(win);
            return new Solution(Status.WIN, proof, budget.nodes());
        } catch (SolverBudget.Spent spent) {
            return new Solution(Status.UNKNOWN, null, budget.nodes());
        }
    }

    /** Whether there is a win by threats, without the cost of a short proof. */
    public Status decide(Position position, long mostNodes, BooleanSupplier stop) {
        try {
            return position.outcome() != null
                    ? Status.NONE
                    : statusOf(byThreats(position, new SolverBudget(mostNodes, stop)));
        } catch (SolverBudget.Spent spent) {
            return Status.UNKNOWN;
        }
    }

    private int @Nullable [] byFours(Position position, SolverBudget budget) {
        return new FourChains(new Board(position), failures, budget::allowsMove).findAny();
    }

    /** Proof numbers find the easiest win and not the shortest, so short ones get a turn first. */
    private @Nullable Vertex byFewThreats(Position position, SolverBudget budget) {
        return budget.within(
                NODES_FOR_SHORT_WINS,
                () -> IntStream.rangeClosed(1, SHORT_WIN_THREATS)
                        .mapToObj(depth -> search(position, budget, depth, false))
                        .filter(root -> root.toSucceed == 0)
                        .findFirst()
                        .orElse(null));
    }

    /** The network finds most long wins far sooner, but it cannot show that there is none, so it leaves half. */
    private @Nullable Strategy byLikelyThreats(Position position, SolverBudget budget) {
        Evaluator evaluator = new Evaluator(position);
        FourChains chains = new FourChains(evaluator.board(), failures, budget::allowsMove);
        long nodes = Math.min(NODES_FOR_LIKELY_WINS, budget.left() / 2);
        return budget.within(nodes, () -> new GuidedSearch(evaluator, chains, budget::allowsMove).run(nodes));
    }

    private Vertex byThreats(Position position, SolverBudget budget) {
        Vertex likely = search(position, budget, ThreatSearch.ANY_DEPTH, false);
        return likely.toFail == 0 ? search(position, budget, ThreatSearch.ANY_DEPTH, true) : likely;
    }

    private Vertex search(Position position, SolverBudget budget, int depth, boolean exact) {
        Board board = new Board(position);
        return new ThreatSearch(
                        board,
                        new FourChains(board, failures, budget::allowsMove),
                        new Graph(mostVertices),
                        budget,
                        exact)
                .run(depth);
    }

    private ProofWriter writer(Position position, SolverBudget budget, long nodesToShorten) {
        budget.finishRegardless();
        Board board = new Board(position);
        return new ProofWriter(board, new FourChains(board, failures, budget::allowsMove), budget, nodesToShorten);
    }

    private static Status statusOf(Vertex root) {
        return root.toSucceed == 0 ? Status.WIN : root.toFail == 0 ? Status.NONE : Status.UNKNOWN;
    }
}
