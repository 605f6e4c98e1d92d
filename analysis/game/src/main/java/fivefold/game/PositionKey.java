package fivefold.game;

/**
 * Identifies a position whatever its rotation, mirror image or move order. It covers the rule, the size, the stones
 * and the turn. Keys may be stored: the value for a position never changes between releases.
 */
public record PositionKey(long value) {
    /** The key of the position exactly as {@code view} shows it; the least of the eight is the position's key. */
    static long hash(Position position, Symmetry view) {
        int size = position.size();
        long hash = scramble(((long) position.rule().name().hashCode() << 32)
                | (1L << 24)
                | ((long) size << 1)
                | position.toMove().ordinal());
        for (Side side : Side.values()) {
            for (Point stone : position.stones(side)) {
                Point seen = view.apply(stone, size);
                hash ^= scramble(((long) side.ordinal() << 16) | ((long) seen.column() << 8) | seen.row());
            }
        }
        return hash;
    }

    /** SplitMix64: stands in for a table of Zobrist numbers that would have to be kept for ever. */
    private static long scramble(long seed) {
        long bits = (seed + 1) * 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }
}
