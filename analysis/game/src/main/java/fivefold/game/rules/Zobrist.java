package fivefold.game.rules;

import fivefold.game.Point;
import fivefold.game.Rule;
import fivefold.game.Side;

/** The terms of a position's key. Keys are stored, so none of them may ever change. */
@SuppressWarnings("EnumOrdinal") // the order of the two sides is fixed
public final class Zobrist {
    private Zobrist() {}

    public static long ofBoard(Rule rule, int size, Side toMove) {
        return scramble(((long) rule.name().hashCode() << 32) | (1L << 24) | ((long) size << 1) | toMove.ordinal());
    }

    public static long ofStone(Side side, Point point) {
        return scramble(((long) side.ordinal() << 16) | ((long) point.column() << 8) | point.row());
    }

    /** SplitMix64: stands in for a table of random numbers that would have to be kept for ever. */
    public static long scramble(long seed) {
        long bits = (seed + 1) * 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }
}
