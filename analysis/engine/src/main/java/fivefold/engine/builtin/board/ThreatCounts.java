package fivefold.engine.builtin.board;

/**
 * Totals over the free cells: how many make each threat, how many have room for a five, and which ones deserve a look. It is
 * small enough to copy at every move, so taking a move back costs nothing here. Threats are given as ordinals.
 */
final class ThreatCounts {
    private static final int KINDS = 16;

    private static final int WORDS = Cells.COUNT / Long.SIZE;
    private static final int FORCING = 0;
    private static final int LIVELY = 2 * WORDS;
    private static final int FREE = 4 * WORDS;
    private static final int WEAKEST_FORCING = Threat.FOUR.ordinal();
    private static final int WEAKEST_LIVELY = Threat.FOUL.ordinal();

    private final short[] counts = new short[2 * KINDS];
    private final long[] sets = new long[5 * WORDS];
    private int alive;

    void copyFrom(ThreatCounts other) {
        System.arraycopy(other.counts, 0, counts, 0, counts.length);
        System.arraycopy(other.sets, 0, sets, 0, sets.length);
        alive = other.alive;
    }

    int alive() {
        return alive;
    }

    int strongest(int side) {
        int threat = Threat.FIVE.ordinal();
        while (threat > 0 && counts[side * KINDS + threat] == 0) {
            threat--;
        }
        return threat;
    }

    int threats(int side, int threat) {
        return counts[side * KINDS + threat];
    }

    /** Adds a cell's outlook to the totals for a change of 1, and takes it out of them for -1. */
    void count(int side, int cell, int outlook, int change) {
        int threat = PatternTable.threatIn(outlook);
        alive += change * PatternTable.aliveIn(outlook);
        counts[side * KINDS + threat] += (short) change;
        int word = side * WORDS + (cell >>> 6);
        sets[FORCING + word] ^= atLeast(threat, WEAKEST_FORCING) << cell;
        sets[LIVELY + word] ^= atLeast(threat, WEAKEST_LIVELY) << cell;
    }

    /** Has no branch, since whether a threat changes cannot be predicted. */
    void replace(int side, int cell, int before, int after) {
        int was = PatternTable.threatIn(before);
        int is = PatternTable.threatIn(after);
        alive += PatternTable.aliveIn(after) - PatternTable.aliveIn(before);
        counts[side * KINDS + was]--;
        counts[side * KINDS + is]++;
        int word = side * WORDS + (cell >>> 6);
        sets[FORCING + word] ^= (atLeast(was, WEAKEST_FORCING) ^ atLeast(is, WEAKEST_FORCING)) << cell;
        sets[LIVELY + word] ^= (atLeast(was, WEAKEST_LIVELY) ^ atLeast(is, WEAKEST_LIVELY)) << cell;
    }

    private static long atLeast(int threat, int weakest) {
        return (weakest - 1L - threat) >>> 63;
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
