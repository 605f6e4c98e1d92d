package fivefold.game.study;

import fivefold.game.Move;
import fivefold.game.Point;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A move, its notes and the moves that may follow; the first child continues the line. A node takes 24 bytes, and only
 * one that branches has an array besides.
 */
public abstract sealed class Node {
    /** The root of a tree with no moves. */
    public static final Node EMPTY_ROOT = of(Move.PASS, Notes.NONE, List.of());

    private final Move move;
    private final Notes notes;

    private Node(Move move, Notes notes) {
        this.move = move instanceof Point point ? Point.of(point.column(), point.row()) : move;
        this.notes = notes.equals(Notes.NONE) ? Notes.NONE : notes;
    }

    public static Node of(Move move, Notes notes, List<Node> children) {
        return children.size() > 1
                ? new Fork(move, notes, children.toArray(Node[]::new))
                : new Step(move, notes, children.isEmpty() ? null : children.get(0));
    }

    /** The moves as one unbranched line: a list of its first node, or an empty list for no moves. */
    public static List<Node> chain(List<? extends Move> moves) {
        List<Node> rest = List.of();
        for (int i = moves.size() - 1; i >= 0; i--) {
            rest = List.of(of(moves.get(i), Notes.NONE, rest));
        }
        return rest;
    }

    public final Move move() {
        return move;
    }

    public final Notes notes() {
        return notes;
    }

    public abstract int childCount();

    public abstract Node child(int index);

    public abstract List<Node> children();

    /** The index of the first child with this move, or -1. Other programs' files may hold the same move twice. */
    public final int indexOf(Move childMove) {
        for (int i = 0; i < childCount(); i++) {
            if (child(i).move.equals(childMove)) {
                return i;
            }
        }
        return -1;
    }

    public final Node withNotes(Notes other) {
        return of(move, other, children());
    }

    public final Node withChildren(List<Node> others) {
        return of(move, notes, others);
    }

    public final Node at(NodePath path) {
        Node node = this;
        for (int index : path.indices()) {
            node = node.child(index);
        }
        return node;
    }

    /** The nodes after this one, down to the end of the path. */
    public final List<Node> nodesAlong(NodePath path) {
        List<Node> nodes = new ArrayList<>(path.depth());
        Node node = this;
        for (int index : path.indices()) {
            node = node.child(index);
            nodes.add(node);
        }
        return nodes;
    }

    public final List<Move> movesAlong(NodePath path) {
        return nodesAlong(path).stream().map(Node::move).toList();
    }

    /** The path extended by first children as far as they go. */
    public final NodePath endOfLine(NodePath path) {
        NodePath end = path;
        for (Node node = at(path); node.childCount() > 0; node = node.child(0)) {
            end = end.child(0);
        }
        return end;
    }

    /** This node and all below it, each before its children, in the order of a score sheet's variations. */
    public final Iterable<Node> preorder() {
        return () -> new Preorder(this);
    }

    /** Compares the whole trees. */
    @Override
    @SuppressWarnings("ReferenceEquality") // shared subtrees need no walk
    public final boolean equals(@Nullable Object other) {
        if (!(other instanceof Node that)) {
            return false;
        }
        Deque<Node> pairs = new ArrayDeque<>(List.of(this, that));
        while (!pairs.isEmpty()) {
            Node left = pairs.pop();
            Node right = pairs.pop();
            if (left == right) {
                continue;
            }
            if (!left.move.equals(right.move)
                    || left.childCount() != right.childCount()
                    || !left.notes.equals(right.notes)) {
                return false;
            }
            for (int i = 0; i < left.childCount(); i++) {
                pairs.push(left.child(i));
                pairs.push(right.child(i));
            }
        }
        return true;
    }

    @Override
    public final int hashCode() {
        return Objects.hash(move, notes, childCount());
    }

    @Override
    public final String toString() {
        return move + " then " + children().stream().map(Node::move).toList();
    }

    private static final class Step extends Node {
        private final @Nullable Node next;

        Step(Move move, Notes notes, @Nullable Node next) {
            super(move, notes);
            this.next = next;
        }

        @Override
        public int childCount() {
            return next == null ? 0 : 1;
        }

        @Override
        public Node child(int index) {
            if (index != 0 || next == null) {
                throw new IndexOutOfBoundsException(index);
            }
            return next;
        }

        @Override
        public List<Node> children() {
            return next == null ? List.of() : List.of(next);
        }
    }

    private static final class Fork extends Node {
        private final Node[] children;

        Fork(Move move, Notes notes, Node[] children) {
            super(move, notes);
            this.children = children;
        }

        @Override
        public int childCount() {
            return children.length;
        }

        @Override
        public Node child(int index) {
            return children[index];
        }

        @Override
        public List<Node> children() {
            return Collections.unmodifiableList(Arrays.asList(children));
        }
    }
}
