package fivefold.engine.builtin.search;

import java.util.Arrays;

/**
 * Remembers the network's estimates of recent positions, and which of them have no win by fours. Most leaves come up
 * again, by another move order or at the next depth, and this is small enough to be found in the processor's cache.
 *
 * <p>A note is one {@code long}, so threads share them without locks. No proof rests on one.
 */
final class EstimateCache {
    static final long NONE = 0;

    private static final int SIZE = 1 << 17;
    private static final long NO_WIN_BY_FOURS = 1 << Short.SIZE;
    private static final long KEY_BITS = -2 * NO_WIN_BY_FOURS;

    private final long[] notes = new long[SIZE];

    /** The note on a position, or {@link #NONE}. */
    long find(long key) {
        long note = notes[(int) key & (SIZE - 1)];
        return ((note ^ key) & KEY_BITS) == 0 ? note : NONE;
    }

    /** Returns the new note. */
    long store(long key, int estimate, boolean noWinByFours) {
        long note = (key & KEY_BITS) | (noWinByFours ? NO_WIN_BY_FOURS : 0) | (char) estimate;
        notes[(int) key & (SIZE - 1)] = note;
        return note;
    }

    void clear() {
        Arrays.fill(notes, NONE);
    }

    static int estimate(long note) {
        return (short) note;
    }

    static boolean rulesOutFours(long note) {
        return (note & NO_WIN_BY_FOURS) != 0;
    }
}
