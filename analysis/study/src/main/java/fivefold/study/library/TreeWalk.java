package fivefold.study.library;

import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;

/** A depth-first walk that knows where it is, can leave branches out, and stops on an interrupt. */
public final class TreeWalk {
    private static final int FIRST_DEPTH = 32;

    private Node[] nodes = new Node[FIRST_DEPTH];

    /** At each depth, how many children have been taken. */
    private int[] taken = new int[FIRST_DEPTH];

    /** Paths to the first few of {@link #nodes}, made only when one is asked for. */
    private final List<NodePath> paths = new ArrayList<>(List.of(NodePath.ROOT));

    private int depth;

    /** What is done on the way. */
    public interface Visitor {
        /** Returns whether to go on to the node's children. */
        boolean enter(Node node, TreeWalk walk);

        /** Follows the children of each node that {@link #enter} accepted. */
        default void leave(Node node) {}
    }

    private TreeWalk(Node root) {
        nodes[0] = root;
    }

    /** Visits the nodes below a root. */
    public static void below(Node root, Visitor visitor) {
        new TreeWalk(root).run(visitor);
    }

    /** The path that makes the same moves in another tree, as far as that has them. */
    public static NodePath retrace(Node root, NodePath path, Node otherRoot) {
        NodePath found = NodePath.ROOT;
        Node node = root;
        Node other = otherRoot;
        for (int index : path.indices()) {
            node = node.child(index);
            boolean inPlace =
                    index < other.childCount() && other.child(index).move().equals(node.move());
            int otherIndex = inPlace ? index : other.indexOf(node.move());
            if (otherIndex < 0) {
                break;
            }
            other = other.child(otherIndex);
            found = found.child(otherIndex);
        }
        return found;
    }

    public static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }

    /** The number of moves from the root to the node being entered. */
    public int depth() {
        return depth;
    }

    /** The way to the node being entered. */
    public NodePath path() {
        for (int known = paths.size() - 1; known < depth; known++) {
            paths.add(paths.get(known).child(taken[known] - 1));
        }
        return paths.get(depth);
    }

    private void run(Visitor visitor) {
        while (depth > 0 || taken[0] < nodes[0].childCount()) {
            stopIfInterrupted();
            Node node = nodes[depth];
            if (taken[depth] == node.childCount()) {
                visitor.leave(node);
                ascend();
            } else if (!visitor.enter(descend(node.child(taken[depth]++)), this)) {
                ascend();
            }
        }
    }

    private Node descend(Node child) {
        if (++depth == nodes.length) {
            nodes = Arrays.copyOf(nodes, 2 * depth);
            taken = Arrays.copyOf(taken, 2 * depth);
        }
        nodes[depth] = child;
        taken[depth] = 0;
        return child;
    }

    private void ascend() {
        if (paths.size() > depth) {
            paths.remove(depth);
        }
        depth--;
    }
}
