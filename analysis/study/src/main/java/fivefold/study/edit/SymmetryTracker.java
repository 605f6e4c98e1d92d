package fivefold.study.edit;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.Symmetry;
import fivefold.game.symmetry.Symmetries;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Knows the symmetries of a position while stones come and go. */
final class SymmetryTracker {
    private static final List<Symmetry> NONE = List.of(Symmetry.IDENTITY);

    private final int size;
    private final @Nullable Side[] stones;

    /** For each symmetry, the number of points that differ from their image. */
    private final int[] flaws = new int[Symmetries.ALL.size()];

    SymmetryTracker(Position start) {
        size = start.size();
        stones = new Side[size * size];
        Symmetries.stonesOf(start).forEach(stone -> set(stone, start.stoneAt(stone)));
    }

    /** Puts a stone on a move's point, or with null takes it off. */
    void set(Move move, @Nullable Side stone) {
        if (move instanceof Point point) {
            count(point, -1);
            stones[cell(point)] = stone;
            count(point, 1);
        }
    }

    /** The symmetries that leave the stones as they are, beginning with the identity. */
    List<Symmetry> symmetries() {
        List<Symmetry> found = NONE;
        for (int i = 1; i < flaws.length; i++) {
            if (flaws[i] == 0) {
                found = new ArrayList<>(found);
                found.add(Symmetries.ALL.get(i));
            }
        }
        return found;
    }

    private void count(Point point, int sign) {
        Side stone = stones[cell(point)];
        for (int i = 1; i < flaws.length; i++) {
            Symmetry symmetry = Symmetries.ALL.get(i);
            flaws[i] += stone == stones[cell(symmetry.apply(point, size))] ? 0 : sign;
            flaws[i] += stone == stones[cell(symmetry.inverse().apply(point, size))] ? 0 : sign;
        }
    }

    private int cell(Point point) {
        return point.column() * size + point.row();
    }
}
