package fivefold.engine.solver;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.solver.Solution.Status;
import fivefold.game.Position;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Proves forced wins. It remembers what it has refuted from one question to the next, and serves one thread. */
public final class Solver {
    private static final int MOST_VERTICES = 1_000_000;
    private static final int BYTES_A_VERTEX = 200;
    private static final int SHORT_WIN_THREATS = 6;
    private static final long NODES_FOR_SHORT_WINS = 60_000;
    private static final long NODES_TO_SHORTEN_A_VCF = 30_000;
    private static final long NODES_TO_SHORTEN_AN_ENDING = 200;

    private final Failures failures = new Failures();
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
        Effort effort = new Effort(mostNodes, stop);
        try {
            int[] chain = kind == Attack.VCF
                    ? byFours(position, effort)
                    : effort.within(NODES_FOR_SHORT_WINS, () -> byFours(position, effort));
            if (chain != null) {
                Proof proof = writer(position, effort, NODES_TO_SHORTEN_A_VCF).ofChain(chain);
                return new Solution(Status.WIN, proof, effort.nodes());
            }
            if (kind == Attack.VCF) {
                return new Solution(Status.NONE, null, effort.nodes());
            }
            Vertex root =
                    Objects.requireNonNullElseGet(byFewThreats(position, effort), () -> byThreats(position, effort));
            Proof proof = root.toSucceed == 0
                    ? writer(position, effort, NODES_TO_SHORTEN_AN_ENDING).of(root)
                    : null;
            return new Solution(statusOf(root), proof, effort.nodes());
        } catch (Effort.Spent spent) {
            return new Solution(Status.UNKNOWN, null, effort.nodes());
        }
    }

    /** Whether there is a win by threats, without the cost of a short proof. */
    Status decide(Position position, long mostNodes, BooleanSupplier stop) {
        try {
            return position.outcome() != null
                    ? Status.NONE
                    : statusOf(byThreats(position, new Effort(mostNodes, stop)));
        } catch (Effort.Spent spent) {
            return Status.UNKNOWN;
        }
    }

    private int @Nullable [] byFours(Position position, Effort effort) {
        return new FourChains(new Board(position), failures, effort).findAny();
    }

    /** Proof numbers find the easiest win and not the shortest, so short ones get a turn first. */
    private @Nullable Vertex byFewThreats(Position position, Effort effort) {
        return effort.within(
                NODES_FOR_SHORT_WINS,
                () -> IntStream.rangeClosed(1, SHORT_WIN_THREATS)
                        .mapToObj(depth -> search(position, effort, depth, false))
                        .filter(root -> root.toSucceed == 0)
                        .findFirst()
                        .orElse(null));
    }

    private Vertex byThreats(Position position, Effort effort) {
        Vertex likely = search(position, effort, ThreatSearch.ANY_DEPTH, false);
        return likely.toFail == 0 ? search(position, effort, ThreatSearch.ANY_DEPTH, true) : likely;
    }

    private Vertex search(Position position, Effort effort, int depth, boolean exact) {
        Board board = new Board(position);
        return new ThreatSearch(board, new FourChains(board, failures, effort), new Graph(mostVertices), effort, exact)
                .run(depth);
    }

    private ProofWriter writer(Position position, Effort effort, long nodesToShorten) {
        effort.finishRegardless();
        Board board = new Board(position);
        return new ProofWriter(board, new FourChains(board, failures, effort), effort, nodesToShorten);
    }

    private static Status statusOf(Vertex root) {
        return root.toSucceed == 0 ? Status.WIN : root.toFail == 0 ? Status.NONE : Status.UNKNOWN;
    }
}
