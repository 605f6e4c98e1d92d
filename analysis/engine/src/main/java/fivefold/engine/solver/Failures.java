package fivefold.engine.solver;

/** Remembers positions that have no win by fours. A newer one takes the place of an older. */
final class Failures {
    private static final int SLOTS = 1 << 19;
    private static final long FOURS_MASK = 0xFF;

    private final long[] slots = new long[SLOTS];

    boolean has(long key, int fours) {
        long slot = slots[index(key)];
        return ((slot ^ key) & ~FOURS_MASK) == 0 && (slot & FOURS_MASK) >= fours;
    }

    /** Notes that no chain of up to so many fours wins. */
    void add(long key, int fours) {
        slots[index(key)] = (key & ~FOURS_MASK) | fours;
    }

    private static int index(long key) {
        return (int) (key >>> Byte.SIZE) & (SLOTS - 1);
    }
}
