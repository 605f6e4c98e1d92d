package fivefold.engine.builtin.board;

/**
 * Totals over the free cells: how many make each pattern and each threat, and which ones are worth a look. It is small
 * enough to copy at every move, so taking a move back costs nothing here. Patterns and threats are given as ordinals.
 */
final class Census {
    private static final int KINDS = 16;
    private static final int THREATS = 2 * KINDS;

    private static final int WORDS = Cells.COUNT / Long.SIZE;
    private static final int FORCING = 0;
    private static final int LIVELY = 2 * WORDS;
    private static final int FREE = 4 * WORDS;
    private static final int WEAKEST_FORCING = Threat.FOUR.ordinal();
    private static final int WEAKEST_LIVELY = Threat.FOUL.ordinal();

    private final int[] counts = new int[4 * KINDS];
    private final long[] sets = new long[5 * WORDS];

    void copyFrom(Census other) {
        System.arraycopy(other.counts, 0, counts, 0, counts.length);
        System.arraycopy(other.sets, 0, sets, 0, sets.length);
    }

    int patterns(int side, int pattern) {
        return counts[side * KINDS + pattern];
    }

    int threats(int side, int threat) {
        return counts[THREATS + side * KINDS + threat];
    }

    void countPattern(int side, int pattern, int change) {
        counts[side * KINDS + pattern] += change;
    }

    /** Adds a cell to the totals for a change of 1, and takes it out of them for -1. */
    void countThreat(int side, int cell, int threat, int change) {
        counts[THREATS + side * KINDS + threat] += change;
        int word = side * WORDS + (cell >>> 6);
        sets[FORCING + word] ^= (threat >= WEAKEST_FORCING ? 1L : 0L) << cell;
        sets[LIVELY + word] ^= (threat >= WEAKEST_LIVELY ? 1L : 0L) << cell;
    }

    void toggleFree(int cell) {
        sets[FREE + (cell >>> 6)] ^= 1L << cell;
    }

    boolean isFree(int cell) {
        return (sets[FREE + (cell >>> 6)] & (1L << cell)) != 0;
    }

    int nextForcing(int side, int after) {
        long wanted = -1L << (after + 1);
        for (int word = (after + 1) >>> 6; word < WORDS; word++) {
            long cells = sets[FORCING + side * WORDS + word] & wanted;
            if (cells != 0) {
                return word * Long.SIZE + Long.numberOfTrailingZeros(cells);
            }
            wanted = -1L;
        }
        return Cells.NONE;
    }

    /** Lists the free cells where either side makes some threat, or else those where neither does. */
    int list(boolean lively, int[] out) {
        int count = 0;
        for (int word = 0; word < WORDS; word++) {
            long either = sets[LIVELY + word] | sets[LIVELY + WORDS + word];
            for (long cells = lively ? either : sets[FREE + word] & ~either; cells != 0; cells &= cells - 1) {
                out[count++] = word * Long.SIZE + Long.numberOfTrailingZeros(cells);
            }
        }
        return count;
    }
}
