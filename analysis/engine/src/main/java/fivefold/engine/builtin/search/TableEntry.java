package fivefold.engine.builtin.search;

/** What is known of one position, packed in a {@code long}. A proof's distance is counted from that position. */
final class TableEntry {
    /** Knows nothing: no bound, no move. */
    static final long NONE = 0;

    static final int AT_LEAST = 1;
    static final int AT_MOST = 2;
    static final int EXACT = AT_LEAST | AT_MOST;

    private TableEntry() {}

    static long of(int value, int bound, int depth, int move) {
        return (value & 0xFFFFL) | ((move + 1L) << 16) | ((long) depth << 32) | ((long) bound << 48);
    }

    /** What a search with this window has shown of its value. */
    static int boundOf(int value, int alpha, int beta) {
        return value >= beta ? AT_LEAST : value > alpha ? EXACT : AT_MOST;
    }

    static int value(long entry) {
        return (short) entry;
    }

    static int move(long entry) {
        return (char) (entry >>> 16) - 1;
    }

    static int depth(long entry) {
        return (int) (entry >>> 32) & 0xFFFF;
    }

    static boolean says(long entry, int bound) {
        return ((entry >>> 48) & bound) == bound;
    }

    /** "At most a win" and "at least a loss" are decisive values that prove nothing. */
    static boolean isProof(long entry) {
        int value = value(entry);
        return Values.isDecisive(value) && says(entry, value > 0 ? AT_LEAST : AT_MOST);
    }

    static byte generation(long entry) {
        return (byte) (entry >>> 56);
    }

    static long withGeneration(long entry, byte generation) {
        return (entry & (-1L >>> 8)) | ((long) generation << 56);
    }
}
