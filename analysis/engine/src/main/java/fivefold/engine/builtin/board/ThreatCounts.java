package fivefold.engine.builtin.board;

/**
 * Totals over the free cells: how many make each threat, how many have room for a five, and which ones deserve a look. It is
 * small enough to copy at every move, so taking a move back costs nothing here. Threats are given as ordinals,
 * and the lack of one is not counted.
 */
final class ThreatCounts {
    private static final int KINDS = 16;

    private static final int WORDS = Cells.COUNT / Long.SIZE;
    private static final int FORCING = 0;
    private static final int LIVELY = 2 * WORDS;
    private static final int FREE = 3 * WORDS;

    private final short[] counts = new short[2 * KINDS];
    private final long[] sets = new long[4 * WORDS];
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

    /** Changes a cell's {@link Outlooks}. It has no branch, since what changes cannot be predicted. */
    void replace(int cell, int before, int after) {
        replace(Board.BLACK, cell, before, after);
        replace(Board.WHITE, cell, before >>> Byte.SIZE, after >>> Byte.SIZE);
        int was = before | (before >>> Byte.SIZE);
        int is = after | (after >>> Byte.SIZE);
        alive += ((is >>> Outlooks.ALIVE_BIT) & 1) - ((was >>> Outlooks.ALIVE_BIT) & 1);
        sets[LIVELY + (cell >>> 6)] ^= (((was ^ is) >>> Outlooks.LIVELY_BIT) & 1L) << cell;
    }

    private void replace(int side, int cell, int before, int after) {
        counts[side * KINDS + Outlooks.threatIn(before)]--;
        counts[side * KINDS + Outlooks.threatIn(after)]++;
        sets[FORCING + side * WORDS + (cell >>> 6)] ^= (((before ^ after) >>> Outlooks.FORCING_BIT) & 1L) << cell;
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
            long either = sets[LIVELY + word];
            for (long cells = lively ? either : sets[FREE + word] & ~either; cells != 0; cells &= cells - 1) {
                out[count++] = word * Long.SIZE + Long.numberOfTrailingZeros(cells);
            }
        }
        return count;
    }
}
