package fivefold.game.rules;

import fivefold.game.Foul;
import fivefold.game.Outcome;
import fivefold.game.Point;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides whether a game is over. */
public final class Referee {
    private Referee() {}

    /** The outcome of the stone just put on {@code point}, or null if play goes on. */
    public static @Nullable Outcome judgeMove(Rule rule, Grid grid, Point point, Side mover) {
        Outcome win = winThrough(rule, grid, point, mover);
        if (win != null) {
            return win;
        }
        Foul foul = rule.restricts(mover) ? Renju.foulOfStone(grid, point) : null;
        return foul != null ? new Outcome(Result.WHITE, List.of(point), foul) : drawIfFull(grid);
    }

    /** Stones with no move order show no foul. If both sides have five, the side that moved last has won. */
    public static @Nullable Outcome judgeSetUp(Rule rule, Grid grid, Side toMove) {
        for (Side side : List.of(toMove.opponent(), toMove)) {
            for (Point stone : grid.pointsOf(side)) {
                Outcome win = winThrough(rule, grid, stone, side);
                if (win != null) {
                    return win;
                }
            }
        }
        return drawIfFull(grid);
    }

    static @Nullable Outcome winThrough(Rule rule, Grid grid, Point stone, Side side) {
        for (Direction direction : Direction.values()) {
            Row row = new Row(grid, rule, side, stone, direction);
            if (row.wins()) {
                return new Outcome(Result.wonBy(side), row.run(), null);
            }
        }
        return null;
    }

    private static @Nullable Outcome drawIfFull(Grid grid) {
        return grid.stoneCount() == grid.size() * grid.size() ? new Outcome(Result.DRAW, List.of(), null) : null;
    }
}
