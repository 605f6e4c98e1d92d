package fivefold.engine.builtin.search;

import java.util.Arrays;

/**
 * Remembers searched positions in a fixed amount of memory, across searches and threads.
 *
 * <p>There are no locks. A slot holds an {@link TableEntry} and the full key XORed with it, so one that two threads wrote at
 * once matches no key and is simply a miss.
 */
public final class TranspositionTable {
    private static final int LONGS_A_BUCKET = 8;
    private static final int PROOF_WORTH = 6 * Selectivity.PLY;
    private static final int AGE_COST = 4 * Selectivity.PLY;

    final EstimateCache estimates = new EstimateCache();

    private final long[] slots;
    private byte generation;

    /** A table of the given size, rounded down to a power of two. */
    public TranspositionTable(int megabytes) {
        slots = new long[Integer.highestOneBit(megabytes) * ((1 << 20) / Long.BYTES)];
    }

    /** Marks all that is stored as the first to make room. Call it between searches. */
    public void age() {
        generation++;
    }

    /** Empties the table. Call it between searches. */
    public void clear() {
        Arrays.fill(slots, 0);
        estimates.clear();
        generation = 0;
    }

    long find(long key) {
        int bucket = bucketOf(key);
        for (int slot = bucket; slot < bucket + LONGS_A_BUCKET; slot += 2) {
            long entry = slots[slot + 1];
            if ((slots[slot] ^ entry) == key) {
                return entry;
            }
        }
        return TableEntry.NONE;
    }

    void store(long key, long entry) {
        int bucket = bucketOf(key);
        int victim = bucket;
        int leastWorth = Integer.MAX_VALUE;
        for (int slot = bucket; slot < bucket + LONGS_A_BUCKET; slot += 2) {
            long old = slots[slot + 1];
            if ((slots[slot] ^ old) == key) {
                write(slot, key, supersedes(entry, old) ? entry : old);
                return;
            }
            int worth = worth(old);
            if (worth < leastWorth) {
                leastWorth = worth;
                victim = slot;
            }
        }
        write(victim, key, entry);
    }

    /** A proof gives way only to one as short, and an estimate not to a much shallower bound. */
    private static boolean supersedes(long entry, long old) {
        if (TableEntry.isProof(old)) {
            return TableEntry.isProof(entry) && Math.abs(TableEntry.value(entry)) >= Math.abs(TableEntry.value(old));
        }
        return TableEntry.isProof(entry)
                || TableEntry.says(entry, TableEntry.EXACT)
                || TableEntry.depth(entry) + 3 * Selectivity.PLY >= TableEntry.depth(old);
    }

    private int worth(long entry) {
        if (entry == TableEntry.NONE) {
            return Integer.MIN_VALUE;
        }
        int age = (generation - TableEntry.generation(entry)) & 0xFF;
        return TableEntry.depth(entry) + (TableEntry.isProof(entry) ? PROOF_WORTH : 0) - AGE_COST * age;
    }

    private void write(int slot, long key, long entry) {
        long dated = TableEntry.withGeneration(entry, generation);
        slots[slot] = key ^ dated;
        slots[slot + 1] = dated;
    }

    private int bucketOf(long key) {
        return (int) key & (slots.length - LONGS_A_BUCKET);
    }
}
