package fivefold.game.rules;

import fivefold.game.Foul;
import fivefold.game.Point;
import fivefold.game.Rule;
import fivefold.game.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Renju's bans on Black, judged in the order of the international rules: five, overline, fours, threes. */
public final class Renju {
    private Renju() {}

    /** Why Black may not play a free point, or null. Stones are tried on the grid, which ends as it began. */
    public static @Nullable Foul foulAt(Grid grid, Point point) {
        grid.put(point, Side.BLACK);
        Foul foul = makesFive(grid, point) ? null : foulOfStone(grid, point);
        grid.put(point, null);
        return foul;
    }

    /** The foul of a black stone that is on the grid and makes no five. */
    static @Nullable Foul foulOfStone(Grid grid, Point stone) {
        int fours = 0;
        List<Row> apparentThrees = new ArrayList<>();
        for (Direction direction : Direction.values()) {
            Row row = new Row(grid, Rule.RENJU, Side.BLACK, stone, direction);
            if (row.length() > 5) {
                return Foul.OVERLINE;
            }
            int foursInRow = row.isStraightFour() ? 1 : row.winningPoints();
            fours += foursInRow;
            if (foursInRow == 0 && becomesStraightFour(row, offset -> true)) {
                apparentThrees.add(row);
            }
        }
        if (fours > 1) {
            return Foul.DOUBLE_FOUR;
        }
        // Telling real threes from false ones recurses, so it waits until two are in sight.
        boolean doubleThree = apparentThrees.size() > 1
                && apparentThrees.stream().filter(Renju::isRealThree).limit(2).count() == 2;
        return doubleThree ? Foul.DOUBLE_THREE : null;
    }

    /** A three is real if Black may make a straight four of it, by a move that is neither a five nor a foul. */
    static boolean isRealThree(Row row) {
        return becomesStraightFour(row, offset -> {
            Point stone = row.point(offset);
            return !makesFive(row.grid(), stone) && foulOfStone(row.grid(), stone) == null;
        });
    }

    private static boolean becomesStraightFour(Row row, IntPredicate allowed) {
        for (int offset : new int[] {row.end(-1) - 1, row.end(1) + 1}) {
            if (row.with(offset, Side.BLACK, () -> row.isStraightFour() && allowed.test(offset))) {
                return true;
            }
        }
        return false;
    }

    private static boolean makesFive(Grid grid, Point stone) {
        return Referee.winThrough(Rule.RENJU, grid, stone, Side.BLACK) != null;
    }
}
