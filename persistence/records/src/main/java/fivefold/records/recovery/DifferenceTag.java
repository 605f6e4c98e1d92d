package fivefold.records.recovery;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.study.Node;

/**
 * The two bytes that begin each entry of a tree's difference. The top two bits are its kind. For a node that is spelt
 * out, the rest are two bits for its notes, two for its number of children, and ten for its move.
 */
final class DifferenceTag {
    /** A node with no forerunner. */
    static final int FRESH = 0;

    /** A node that replaces a child of its parent's forerunner, whose index follows. */
    static final int CHANGED = 1 << 14;

    /** Children of the parent's forerunner that stay as they are; the first index and the count follow. */
    static final int KEPT = 2 << 14;

    /** A whole branch from elsewhere in the earlier tree; its path follows. */
    static final int MOVED = 3 << 14;

    static final int NO_NOTES = 0;
    static final int SAME_NOTES = 1 << 12;

    /** Notes that this frame has spelt out before; their number follows. */
    static final int KNOWN_NOTES = 2 << 12;

    /** JSON follows. */
    static final int NEW_NOTES = 3 << 12;

    /** A frame forgets all its notes when it has numbered so many, which bounds the memory that this takes. */
    static final int MOST_KNOWN_NOTES = 1 << 16;

    /** The children that a word cannot count. Their number follows. */
    static final int MANY = 3;

    private static final int CHILDREN_SHIFT = 10;
    private static final int COLUMN_SHIFT = 5;
    private static final int PASS = (1 << CHILDREN_SHIFT) - 1;

    private DifferenceTag() {}

    static int of(int kind, int notes, Node node) {
        int move = node.move() instanceof Point point ? (point.column() << COLUMN_SHIFT) | point.row() : PASS;
        return kind | notes | (Math.min(node.childCount(), MANY) << CHILDREN_SHIFT) | move;
    }

    static int kind(int word) {
        return word & MOVED;
    }

    static int notes(int word) {
        return word & NEW_NOTES;
    }

    static int children(int word) {
        return (word >> CHILDREN_SHIFT) & MANY;
    }

    static Move move(int word) {
        int move = word & PASS;
        return move == PASS ? Move.PASS : Point.of(move >> COLUMN_SHIFT, move & ((1 << COLUMN_SHIFT) - 1));
    }
}
