package fivefold.game.study;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Symmetry;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A move, its notes and the moves that may follow; the first child continues the line. A node takes 24 bytes, and only
 * one that branches has an array besides.
 */
public abstract sealed class Node {
    /** The root of a tree with no moves. */
    public static final Node EMPTY_ROOT = of(Move.PASS, Notes.NONE, List.of());

    private static final int MOVE_BITS = 9;
    private static final int PASS_CODE = (1 << MOVE_BITS) - 1;
    private static final int MOST_COUNTED = -1 >>> MOVE_BITS;

    /** The move, and above it the number of moves below, as far as that fits. One more field would cost 8 bytes. */
    private final int bits;

    private final Notes notes;

    private Node(Move move, Notes notes, long movesBelow) {
        int code = move instanceof Point point ? point.column() * Position.MAX_SIZE + point.row() : PASS_CODE;
        this.bits = ((int) Math.min(movesBelow, MOST_COUNTED) << MOVE_BITS) | code;
        this.notes = notes.equals(Notes.NONE) ? Notes.NONE : notes;
    }

    /** A node over these children, the main line first. Nothing checks that the moves can be played. */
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

    /** The move that leads to this node. That of a root is never played. */
    public final Move move() {
        int code = bits & PASS_CODE;
        return code == PASS_CODE ? Move.PASS : Point.of(code / Position.MAX_SIZE, code % Position.MAX_SIZE);
    }

    /** The number of moves in the tree below this node. It takes no walk, except of the top of a tree of many millions. */
    public final long movesBelow() {
        if (counted() < MOST_COUNTED) {
            return counted();
        }
        long count = 0;
        Deque<Node> pending = new ArrayDeque<>(children());
        for (; !pending.isEmpty(); count++) {
            Node node = pending.pop();
            if (node.counted() < MOST_COUNTED) {
                count += node.counted();
            } else {
                pending.addAll(node.children());
            }
        }
        return count;
    }

    final int counted() {
        return bits >>> MOVE_BITS;
    }

    /** The notes on the move and on the position after it; {@link Notes#NONE} if there are none. */
    public final Notes notes() {
        return notes;
    }

    /** The number of moves that may follow directly; 0 at the end of a line. */
    public abstract int childCount();

    /** One continuation, counted from 0. An index out of range is an {@link IndexOutOfBoundsException}. */
    public abstract Node child(int index);

    /** The continuations, the main line first, in a list that cannot be changed. */
    public abstract List<Node> children();

    /** The index of the first child with this move, or -1. Other programs' files may hold the same move twice. */
    public final int indexOf(Move childMove) {
        for (int i = 0; i < childCount(); i++) {
            if (child(i).move().equals(childMove)) {
                return i;
            }
        }
        return -1;
    }

    /** A copy with other notes, which shares this node's children. The tree above it stays as it was. */
    public final Node withNotes(Notes other) {
        return of(move(), other, children());
    }

    /** A copy with other continuations, the main line first. The tree above it stays as it was. */
    public final Node withChildren(List<Node> others) {
        return of(move(), notes, others);
    }

    /**
     * This tree rotated or mirrored, at no cost: its nodes are made as they are asked for, and anew each time. That
     * suits showing a part of it; a study that is kept should hold a copy.
     */
    public final Node seenUnder(Symmetry symmetry, int size) {
        return symmetry == Symmetry.IDENTITY ? this : new Turned(this, symmetry, size);
    }

    /** The node that a path leads to from this one. One that the tree lacks is an {@link IndexOutOfBoundsException}. */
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

    /** The moves to play from this node to the end of the path, without this node's own. */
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
            if (left.bits != right.bits || left.childCount() != right.childCount() || !left.notes.equals(right.notes)) {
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
        return Objects.hash(bits, notes, childCount());
    }

    @Override
    public final String toString() {
        return move() + " then " + children().stream().map(Node::move).toList();
    }

    private static final class Step extends Node {
        private final @Nullable Node next;

        Step(Move move, Notes notes, @Nullable Node next) {
            super(move, notes, next == null ? 0 : 1 + next.counted());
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

    private static final class Turned extends Node {
        private final Node stored;
        private final Symmetry symmetry;
        private final int size;

        Turned(Node stored, Symmetry symmetry, int size) {
            super(symmetry.apply(stored.move(), size), stored.notes().transformed(symmetry, size), stored.counted());
            this.stored = stored;
            this.symmetry = symmetry;
            this.size = size;
        }

        @Override
        public int childCount() {
            return stored.childCount();
        }

        @Override
        public Node child(int index) {
            return new Turned(stored.child(index), symmetry, size);
        }

        @Override
        public List<Node> children() {
            return IntStream.range(0, childCount()).mapToObj(this::child).toList();
        }
    }

    private static final class Fork extends Node {
        private final Node[] children;

        Fork(Move move, Notes notes, Node[] children) {
            super(move, notes, count(children));
            this.children = children;
        }

        private static long count(Node[] children) {
            long count = children.length;
            for (Node child : children) {
                count += child.counted();
            }
            return count;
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
