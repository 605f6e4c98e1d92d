package fivefold.records.recovery;

import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds branches that an edit has hung elsewhere, as inserting or changing a move does. They lie near the top of what
 * has lost its old place, so the search is bounded; a branch that it misses only makes the frame longer.
 */
final class MovedBranches {
    private static final int MOST_NODES = 1 << 16;
    private static final int MOST_QUESTIONS = 1 << 18;

    private final Node before;
    private final Node after;
    private @Nullable IdentityHashMap<Node, NodePath> places;
    private int questions;

    private record Change(Node before, Node after, NodePath place) {}

    private record Orphan(Node node, NodePath place) {}

    MovedBranches(Node before, Node after) {
        this.before = before;
        this.after = after;
    }

    /** Where this very node was in the earlier tree, or null. */
    @Nullable
    NodePath placeOf(Node node) {
        if (node.childCount() == 0 || questions == MOST_QUESTIONS) {
            return null;
        }
        questions++;
        if (places == null) {
            places = placesBelow(orphans());
        }
        return places.isEmpty() ? null : places.get(node);
    }

    @SuppressWarnings("ReferenceEquality") // nothing has changed below a shared node
    private Deque<Orphan> orphans() {
        Deque<Orphan> orphans = new ArrayDeque<>();
        Deque<Change> changes = new ArrayDeque<>(List.of(new Change(before, after, NodePath.ROOT)));
        for (int seen = 0; seen < MOST_NODES && !changes.isEmpty(); seen++) {
            Change change = changes.removeFirst();
            int[] forerunners = ChildMatching.of(change.before, change.after);
            BitSet placed = new BitSet();
            for (int i = 0; i < forerunners.length; i++) {
                int index = forerunners[i];
                if (index == ChildMatching.NONE) {
                    continue;
                }
                placed.set(index);
                if (change.before.child(index) != change.after.child(i)) {
                    changes.add(
                            new Change(change.before.child(index), change.after.child(i), change.place.child(index)));
                }
            }
            for (int i = placed.nextClearBit(0); i < change.before.childCount(); i = placed.nextClearBit(i + 1)) {
                orphans.add(new Orphan(change.before.child(i), change.place.child(i)));
            }
        }
        return orphans;
    }

    private static IdentityHashMap<Node, NodePath> placesBelow(Deque<Orphan> waiting) {
        IdentityHashMap<Node, NodePath> places = new IdentityHashMap<>();
        while (!waiting.isEmpty() && places.size() < MOST_NODES) {
            Orphan orphan = waiting.removeFirst();
            if (places.putIfAbsent(orphan.node, orphan.place) == null) {
                for (int i = 0; i < orphan.node.childCount(); i++) {
                    waiting.add(new Orphan(orphan.node.child(i), orphan.place.child(i)));
                }
            }
        }
        return places;
    }
}
