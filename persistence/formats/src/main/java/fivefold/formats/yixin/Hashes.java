package fivefold.formats.yixin;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.Symmetry;
import java.util.List;
import java.util.SplittableRandom;

/** A number for a position in each of its eight views, from which a stone is quickly taken away. */
final class Hashes {
    private static final List<Symmetry> VIEWS = List.of(Symmetry.values());

    private final int size;

    /** For each side and point, a number in each view. */
    private final long[][] stones;

    /** The numbers differ from run to run, so that no file can be made to confuse two positions. */
    Hashes(int size) {
        this.size = size;
        long[] numbers = new SplittableRandom().longs(2L * size * size).toArray();
        stones = new long[numbers.length][];
        for (Side side : Side.values()) {
            for (Point point : Position.empty(Rule.FREESTYLE, size).freePoints()) {
                stones[indexOf(side, point)] = VIEWS.stream()
                        .mapToLong(view -> numbers[indexOf(side, view.apply(point, size))])
                        .toArray();
            }
        }
    }

    /** By the ordinal of the view. */
    long[] of(DbKey key) {
        long[] views = new long[VIEWS.size()];
        for (int i = 0; i < key.turns(); i++) {
            toggle(views, key.sideAt(i), key.moveAt(i));
        }
        return views;
    }

    /** Puts a stone on, or takes it off. */
    void toggle(long[] views, Side side, Move move) {
        if (move instanceof Point point) {
            long[] stone = stones[indexOf(side, point)];
            for (int i = 0; i < views.length; i++) {
                views[i] ^= stone[i];
            }
        }
    }

    /** The same in whichever view the position is stored. */
    static long canonical(long[] views) {
        long least = views[0];
        for (long view : views) {
            least = Math.min(least, view);
        }
        return least;
    }

    private int indexOf(Side side, Point point) {
        return (side.ordinal() * size + point.column()) * size + point.row();
    }
}
