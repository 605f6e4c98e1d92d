package fivefold.engine.builtin.fours;

/** Remembers positions that have no win by fours. A newer one takes the place of an older. */
public final class Failures {
    private static final long FOURS_MASK = 0xFF;

    private final long[] slots;

    /** Has room for two to the power of {@code bits} positions. */
    public Failures(int bits) {
        slots = new long[1 << bits];
    }

    boolean has(long key, int fours) {
        long slot = slots[index(key)];
        return ((slot ^ key) & ~FOURS_MASK) == 0 && (slot & FOURS_MASK) >= fours;
    }

    /** Notes that no chain of up to so many fours wins. */
    void add(long key, int fours) {
        slots[index(key)] = (key & ~FOURS_MASK) | fours;
    }

    private int index(long key) {
        return (int) (key >>> Byte.SIZE) & (slots.length - 1);
    }
}
