package fivefold.formats.tree;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.study.Marks;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Builds a tree from its moves in depth-first order. A move on a taken point is left out with all below it, which the
 * caller need not notice: it goes on entering and leaving moves as the file has them.
 */
public final class TreeBuilder {
    private static final int LEAF_SLOTS = 1 << 12;
    private static final int FREE = 0;
    private static final int SET_UP = -1;

    private final Unplayable unplayable;

    /** For each point, the number of the move that took it. */
    private final int[] takenAt;

    private final int size;

    /** The line being built, from the root. Its entries are used again by later lines. */
    private final List<Level> line = new ArrayList<>();

    /** The finished children of each move of the line, the deepest move's last. */
    private final List<Node> finished = new ArrayList<>();

    /** Leaves are up to half of a library and few of them differ, so the recent ones are used again. */
    private @Nullable Node[] leaves = new Node[1];

    private int leavesMade;

    private Level current = new Level();
    private int depth;
    private int depthLeftOut;

    private static final class Level {
        private Move move = Move.PASS;
        private Notes notes = Notes.NONE;
        private @Nullable Map<Point, String> labels;
        private int firstChild;
    }

    public TreeBuilder(Position start, Unplayable unplayable) {
        this.unplayable = unplayable;
        this.size = start.size();
        this.takenAt = new int[size * size];
        for (Side side : Side.values()) {
            start.stones(side).forEach(stone -> takenAt[indexOf(stone)] = SET_UP);
        }
        line.add(current);
    }

    /** Whether the current move is among those left out. */
    public boolean isLeftOut() {
        return depthLeftOut > 0;
    }

    /** Adds a child to the current move, and makes it current. A point must be on the board. */
    public void enter(Move move, Notes notes) {
        if (isLeftOut() || (move instanceof Point point && takenAt[indexOf(point)] != FREE)) {
            leaveOut(move);
            return;
        }
        mark(move, depth + 1);
        if (++depth == line.size()) {
            line.add(new Level());
        }
        current = line.get(depth);
        current.move = move;
        current.notes = notes;
        current.labels = null;
        current.firstChild = finished.size();
    }

    /** As {@link #enter}, for a move that the caller knows cannot be played. */
    public void leaveOut(Object move) {
        if (depthLeftOut++ == 0) {
            unplayable.branch(
                    () -> line.subList(1, depth + 1).stream()
                            .map(level -> level.move)
                            .toList(),
                    move);
        }
        unplayable.move();
    }

    /** Goes back up the line until it has this many moves. */
    public void returnTo(int length) {
        depthLeftOut = Math.min(depthLeftOut, Math.max(length - depth, 0));
        while (depth > length) {
            Node node = close();
            finished.add(node);
            mark(current.move, FREE);
            current = line.get(--depth);
        }
    }

    /** Changes the notes of the current move, or of the root. */
    public void annotate(UnaryOperator<Notes> change) {
        if (!isLeftOut()) {
            current.notes = change.apply(current.notes);
        }
    }

    /** Puts a label on the board after the current move, and returns the one that it replaces, or "". */
    public String label(Point point, String text) {
        if (isLeftOut()) {
            return "";
        }
        if (current.labels == null) {
            current.labels = new HashMap<>();
        }
        return Objects.requireNonNullElse(current.labels.put(point, text), "");
    }

    /** Gives each stone that the line has played, with the number of its move, from 1. */
    public void forEachStone(BiConsumer<Point, Integer> visitor) {
        for (int i = 0; i < takenAt.length; i++) {
            if (takenAt[i] > FREE) {
                visitor.accept(Point.of(i / size, i % size), takenAt[i]);
            }
        }
    }

    /** Ends the line, and returns the root. */
    public Node finish() {
        returnTo(0);
        return close();
    }

    private Node close() {
        Notes notes = current.notes;
        if (current.labels != null && !current.labels.isEmpty()) {
            notes = notes.withMarks(new Marks(
                    notes.marks().symbols(), current.labels, notes.marks().arrows()));
        }
        int count = finished.size() - current.firstChild;
        if (count < 2) {
            return count == 0
                    ? leaf(current.move, notes)
                    : Node.of(current.move, notes, List.of(finished.remove(current.firstChild)));
        }
        List<Node> children = finished.subList(current.firstChild, finished.size());
        Node fork = Node.of(current.move, notes, children);
        children.clear();
        return fork;
    }

    @SuppressWarnings("ReferenceEquality") // readers share equal notes, and a miss costs only memory
    private Node leaf(Move move, Notes notes) {
        int slot = ((move instanceof Point point ? indexOf(point) : -1) + System.identityHashCode(notes))
                & (leaves.length - 1);
        Node leaf = leaves[slot];
        if (leaf == null || leaf.move() != move || leaf.notes() != notes) {
            leaf = Node.of(move, notes, List.of());
            leaves[slot] = leaf;
            // A collection has a builder for each game, and most of those make one leaf.
            if (leaves.length < LEAF_SLOTS && ++leavesMade > leaves.length) {
                leaves = new Node[2 * leaves.length];
            }
        }
        return leaf;
    }

    private void mark(Move move, int number) {
        if (move instanceof Point point) {
            takenAt[indexOf(point)] = number;
        }
    }

    private int indexOf(Point point) {
        return point.column() * size + point.row();
    }
}
