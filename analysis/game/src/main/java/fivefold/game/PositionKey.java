package fivefold.game;

import fivefold.game.rules.Zobrist;

/**
 * Identifies a position whatever its rotation, mirror image or move order. It covers the rule, the size, the stones and
 * the turn. Keys may be stored: the value for a position never changes between releases.
 *
 * @param value a 64-bit hash, so two different positions can share one, though very rarely
 */
public record PositionKey(long value) {
    /** The key of the position exactly as {@code view} shows it; the least of the eight is the position's key. */
    static long hash(Position position, Symmetry view) {
        long hash = Zobrist.ofBoard(position.rule(), position.size(), position.toMove());
        for (Side side : Side.values()) {
            for (Point stone : position.stones(side)) {
                hash ^= Zobrist.ofStone(side, view.apply(stone, position.size()));
            }
        }
        return hash;
    }
}
