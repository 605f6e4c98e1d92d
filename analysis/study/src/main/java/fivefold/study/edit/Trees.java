package fivefold.study.edit;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Symmetry;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Notes;
import fivefold.study.library.TreeWalk;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Rebuilds immutable trees, sharing whatever does not change. Walks of a whole tree stop on an interrupt. */
final class Trees {
    private Trees() {}

    /** The node that each step of a path is taken from, beginning with the root. */
    static List<Node> parentsAlong(Node root, NodePath path) {
        List<Node> nodes = new ArrayList<>(List.of(root));
        nodes.addAll(root.nodesAlong(path));
        return nodes.subList(0, path.depth());
    }

    static Node replace(Node root, NodePath path, Node replacement) {
        return rebuild(root, path, replacement, IntUnaryOperator.identity());
    }

    /** Puts each node on the path first among its siblings. */
    static Node withMainLine(Node root, NodePath path) {
        return rebuild(root, path, root.at(path), index -> 0);
    }

    /** Copies the path from its end upwards, giving each node on it a place among its siblings. */
    private static Node rebuild(Node root, NodePath path, Node end, IntUnaryOperator place) {
        List<Node> parents = parentsAlong(root, path);
        Node changed = end;
        for (NodePath step = path; !step.isRoot(); step = step.parent()) {
            Node parent = parents.get(step.depth() - 1);
            List<Node> children = new ArrayList<>(parent.children());
            children.remove(step.index());
            children.add(place.applyAsInt(step.index()), changed);
            changed = parent.withChildren(children);
        }
        return changed;
    }

    /** Changes the move and the notes of every node. */
    static Node map(Node root, UnaryOperator<Move> moves, UnaryOperator<Notes> notes) {
        Deque<Visit> open = new ArrayDeque<>();
        Visit visit = new Visit(root);
        while (true) {
            TreeWalk.stopIfInterrupted();
            if (visit.done.size() < visit.node.childCount()) {
                open.push(visit);
                visit = new Visit(visit.node.child(visit.done.size()));
                continue;
            }
            Node mapped = with(visit.node, moves.apply(visit.node.move()), notes.apply(visit.node.notes()), visit.done);
            if (open.isEmpty()) {
                return mapped;
            }
            visit = open.pop();
            visit.done.add(mapped);
        }
    }

    /** A rotated or mirrored copy, with all that its notes say of points. */
    static Node turned(Node root, Symmetry symmetry, int size) {
        return symmetry == Symmetry.IDENTITY
                ? root
                : map(root, move -> symmetry.apply(move, size), notes -> notes.transformed(symmetry, size));
    }

    /** A node of these parts: the old one itself, if it has them. */
    @SuppressWarnings("ReferenceEquality") // the same instances mean that the old node can stay
    static Node with(Node old, Move move, Notes notes, List<Node> children) {
        boolean same = move.equals(old.move()) && notes == old.notes() && children.size() == old.childCount();
        for (int i = 0; same && i < children.size(); i++) {
            same = children.get(i) == old.child(i);
        }
        return same ? old : Node.of(move, notes, children);
    }

    static Node withLastChild(Node parent, Node child) {
        List<Node> children = new ArrayList<>(parent.children());
        children.add(child);
        return parent.withChildren(children);
    }

    /** For a tree whose positions have changed: what an engine said of the old ones no longer holds. */
    static Node withoutAnalysis(Node root) {
        return map(
                ReviewTrees.stripped(root),
                UnaryOperator.identity(),
                notes -> notes.analysis() == null && notes.signpost().rating() == null
                        ? notes
                        : notes.withAnalysis(null).withSignpost(notes.signpost().withRating(null)));
    }

    /** Some move below {@code top} that matches, or null. */
    static @Nullable Point findBelow(Node top, Predicate<Point> wanted) {
        for (Node child : top.children()) {
            for (Node node : child.preorder()) {
                TreeWalk.stopIfInterrupted();
                if (node.move() instanceof Point point && wanted.test(point)) {
                    return point;
                }
            }
        }
        return null;
    }

    private static final class Visit {
        private final Node node;
        private final List<Node> done;

        Visit(Node node) {
            this.node = node;
            this.done = new ArrayList<>(node.childCount());
        }
    }
}
