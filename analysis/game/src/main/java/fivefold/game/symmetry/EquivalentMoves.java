package fivefold.game.symmetry;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Symmetry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The moves that are the same by the shape of the stones, whether or not that lies in the very centre. This is the test
 * for the fifth moves that Black offers in Renju.
 */
public final class EquivalentMoves {
    private final List<Turn> turns;

    private EquivalentMoves(List<Turn> turns) {
        this.turns = turns;
    }

    public static EquivalentMoves in(Position position) {
        List<Point> stones = Symmetries.stonesOf(position);
        return new EquivalentMoves(Symmetries.ALL.stream()
                .map(view -> Turn.of(view, position.size(), stones))
                .filter(turn -> turn.keeps(position, stones))
                .toList());
    }

    /** The point itself comes first. */
    public List<Point> of(Point point) {
        return turns.stream()
                .flatMap(turn -> Stream.ofNullable(turn.apply(point)))
                .distinct()
                .toList();
    }

    /** The points in their order, without any that is the same as an earlier one. */
    public List<Point> distinct(List<Point> points) {
        List<Point> kept = new ArrayList<>();
        for (Point point : points) {
            if (Collections.disjoint(kept, of(point))) {
                kept.add(point);
            }
        }
        return kept;
    }

    /** A turn of the board, and then the shift that brings the stones back to where they lay. */
    private record Turn(Symmetry view, int size, int right, int up) {
        static Turn of(Symmetry view, int size, List<Point> stones) {
            if (stones.isEmpty()) {
                return new Turn(view, size, 0, 0);
            }
            Point home = Collections.min(stones);
            Point away = Collections.min(view.apply(stones, size));
            return new Turn(view, size, home.column() - away.column(), home.row() - away.row());
        }

        boolean keeps(Position position, List<Point> stones) {
            return stones.stream().allMatch(stone -> {
                Point image = apply(stone);
                return image != null && position.stoneAt(image) == position.stoneAt(stone);
            });
        }

        @Nullable
        Point apply(Point point) {
            Point turned = view.apply(point, size);
            int column = turned.column() + right;
            int row = turned.row() + up;
            return Math.min(column, row) >= 0 && Math.max(column, row) < size ? Point.of(column, row) : null;
        }
    }
}
