package fivefold.prover.search;

import fivefold.engine.solver.Attack;
import fivefold.engine.solver.Proof;
import fivefold.engine.solver.Solver;
import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a proven graph out as a tree, with the hardest defences first. Each position is continued once. */
final class ProofExport {
    private static final long NODES_FOR_MAIN_LINE = 300_000;

    private final ProofGraph graph;
    private final Set<Long> continued = new HashSet<>();

    private ProofExport(ProofGraph graph) {
        this.graph = graph;
    }

    static Node of(ProofGraph graph, Position root, GraphPlace top) {
        return Node.EMPTY_ROOT.withChildren(new ProofExport(graph).below(top, root));
    }

    /** The position is given only on the main line, which is played out to the five. */
    private List<Node> below(GraphPlace place, @Nullable Position mainLine) {
        GraphNode node = graph.find(place);
        if (node == null || (!node.attacking && !continued.add(node.key))) {
            return List.of();
        }
        Stream<Edge> won = node.edges.stream().filter(edge -> edge.cost == 0);
        List<Edge> edges = node.attacking
                ? won.limit(1).toList()
                : won.sorted(Comparator.comparing((Edge edge) -> edge.answer != null)
                                .thenComparingDouble(edge -> -edge.work))
                        .toList();
        List<Node> children = new ArrayList<>();
        for (Edge edge : edges) {
            Move move = place.moveOf(edge);
            GraphPlace after = place.after(move);
            Position next = mainLine != null && children.isEmpty() ? mainLine.play(move) : null;
            Move answer = edge.answer;
            children.add(Node.of(move, Notes.NONE, answer == null ? below(after, next) : threats(after, answer, next)));
        }
        return children;
    }

    private static List<Node> threats(GraphPlace place, Move answer, @Nullable Position mainLine) {
        Proof proof = mainLine == null
                ? null
                : new Solver()
                        .solve(mainLine, Attack.VCT, NODES_FOR_MAIN_LINE, () -> false)
                        .proof();
        return Node.chain(proof == null ? List.of(place.position().seen(answer)) : proof.line());
    }
}
