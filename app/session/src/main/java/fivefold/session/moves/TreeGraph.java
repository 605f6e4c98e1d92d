package fivefold.session.moves;

import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.session.records.TreeSize;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Places a tree's nodes on a grid: the move number across, and a lane for each variation below the main line.
 *
 * <p>A small tree is laid out whole, so the picture holds still while the user steps. Of a large one only the line being
 * read is, with the first move of each alternative on the way to the cursor.
 */
public final class TreeGraph {

    /**
     * A node's place.
     *
     * @param parentLane the lane that its edge comes from
     * @param cut whether it has children that are not in the graph
     */
    public record Vertex(NodePath path, Node node, int lane, int parentLane, boolean cut) {}

    /** A run of nodes in one lane, waiting for its place. */
    private record Branch(NodePath path, Node node, int parentLane) {}

    private final List<Vertex> vertices = new ArrayList<>();
    private final Map<Integer, Integer> firstFreeLane = new HashMap<>();
    private final boolean whole;
    private final int[] line;
    private final int cursorDepth;

    /** {@code line} is the end of the line being read, and passes through the cursor. */
    public TreeGraph(Node root, NodePath cursor, NodePath line) {
        this.whole = !TreeSize.isLibrary(root);
        this.line = line.indices();
        this.cursorDepth = cursor.depth();
        if (whole) {
            layOutWhole(root);
        } else {
            layOutLine(root);
        }
    }

    /** Whether the graph is the same wherever the cursor is. */
    public boolean isWhole() {
        return whole;
    }

    public List<Vertex> vertices() {
        return vertices;
    }

    public @Nullable Vertex at(int depth, int lane) {
        return find(vertex -> vertex.path().depth() == depth && vertex.lane() == lane);
    }

    public @Nullable Vertex of(NodePath path) {
        return find(vertex -> vertex.path().equals(path));
    }

    public int depths() {
        return vertices.stream().mapToInt(vertex -> vertex.path().depth()).max().orElse(0) + 1;
    }

    public int lanes() {
        return vertices.stream().mapToInt(Vertex::lane).max().orElse(0) + 1;
    }

    private @Nullable Vertex find(Predicate<Vertex> wanted) {
        return vertices.stream().filter(wanted).findFirst().orElse(null);
    }

    /** Later forks are placed first, so that an earlier variation passes below them and no edges cross. */
    private void layOutWhole(Node root) {
        Deque<Branch> waiting = new ArrayDeque<>(List.of(new Branch(NodePath.ROOT, root, 0)));
        while (!waiting.isEmpty()) {
            Branch branch = waiting.pop();
            int lane = claimLane(
                    branch.path().depth(),
                    branch.node().endOfLine(NodePath.ROOT).depth());
            NodePath path = branch.path();
            int parentLane = branch.parentLane();
            for (Node node = branch.node(); ; node = node.child(0)) {
                vertices.add(new Vertex(path, node, lane, parentLane, false));
                for (int index = node.childCount() - 1; index > 0; index--) {
                    waiting.push(new Branch(path.child(index), node.child(index), lane));
                }
                if (node.childCount() == 0) {
                    break;
                }
                path = path.child(0);
                parentLane = lane;
            }
        }
    }

    /** The topmost lane that is free for a run of nodes. Its edge comes down beside the column before, which is kept clear. */
    private int claimLane(int firstDepth, int furtherMoves) {
        int lane = IntStream.rangeClosed(firstDepth, firstDepth + furtherMoves)
                .map(depth -> firstFreeLane.getOrDefault(depth, 0))
                .max()
                .orElseThrow();
        IntStream.rangeClosed(firstDepth, firstDepth + furtherMoves)
                .forEach(depth -> firstFreeLane.put(depth, lane + 1));
        firstFreeLane.merge(firstDepth - 1, lane, Math::max);
        return lane;
    }

    /** The line runs along the top lane, and each move's alternatives hang below it. */
    private void layOutLine(Node root) {
        NodePath path = NodePath.ROOT;
        Node node = root;
        for (int depth = 0; depth <= line.length; depth++) {
            boolean near = Math.abs(depth - cursorDepth) <= TreeSize.SHOWN_WHOLE / 4;
            boolean opened = depth <= cursorDepth;
            if (near) {
                vertices.add(new Vertex(path, node, 0, 0, !opened && node.childCount() > 1));
            }
            if (depth < line.length) {
                if (near && opened) {
                    addAlternatives(path, node, line[depth]);
                }
                path = path.child(line[depth]);
                node = node.child(line[depth]);
            }
        }
    }

    private void addAlternatives(NodePath path, Node fork, int taken) {
        int lane = 0;
        for (int index = 0; index < fork.childCount(); index++) {
            if (index != taken) {
                Node child = fork.child(index);
                vertices.add(new Vertex(path.child(index), child, ++lane, 0, child.childCount() > 0));
            }
        }
    }
}
