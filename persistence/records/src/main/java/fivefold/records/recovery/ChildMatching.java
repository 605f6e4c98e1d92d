package fivefold.records.recovery;

import fivefold.game.Move;
import fivefold.game.study.Node;
import java.util.BitSet;
import java.util.IdentityHashMap;

/** Works out which children of an earlier node have become which children of the node that replaces it. */
@SuppressWarnings("ReferenceEquality") // an edit shares whatever it does not change
final class ChildMatching {
    static final int NONE = -1;

    private ChildMatching() {}

    /** For each child of {@code after}, the index in {@code before} of the very same node, or else of the same move. */
    static int[] of(Node before, Node after) {
        int[] forerunners = new int[after.childCount()];
        BitSet taken = new BitSet();
        IdentityHashMap<Node, Integer> places = null;
        for (int i = 0; i < forerunners.length; i++) {
            if (i < before.childCount() && before.child(i) == after.child(i)) {
                forerunners[i] = i;
            } else {
                places = places == null ? placesIn(before) : places;
                forerunners[i] = places.getOrDefault(after.child(i), NONE);
            }
            if (forerunners[i] != NONE) {
                taken.set(forerunners[i]);
            }
        }
        for (int i = 0; i < forerunners.length; i++) {
            if (forerunners[i] == NONE) {
                forerunners[i] = take(before, after.child(i).move(), taken);
            }
        }
        return forerunners;
    }

    private static IdentityHashMap<Node, Integer> placesIn(Node parent) {
        IdentityHashMap<Node, Integer> places = new IdentityHashMap<>(parent.childCount());
        for (int i = 0; i < parent.childCount(); i++) {
            places.put(parent.child(i), i);
        }
        return places;
    }

    private static int take(Node parent, Move move, BitSet taken) {
        for (int i = taken.nextClearBit(0); i < parent.childCount(); i = taken.nextClearBit(i + 1)) {
            if (parent.child(i).move().equals(move)) {
                taken.set(i);
                return i;
            }
        }
        return NONE;
    }
}
