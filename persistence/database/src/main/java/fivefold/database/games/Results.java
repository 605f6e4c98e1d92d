package fivefold.database.games;

import fivefold.game.Result;
import fivefold.game.Side;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** How some games ended. */
public record Results(int black, int white, int draws, int unknown) {
    public static final Results NONE = new Results(0, 0, 0, 0);

    public int games() {
        return black + white + draws + unknown;
    }

    /** A side's share of the points in the games that have a result. */
    public OptionalDouble scoreOf(Side side) {
        int decided = black + white + draws;
        return decided == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of(((side == Side.BLACK ? black : white) + draws / 2.0) / decided);
    }

    Results plus(@Nullable Result result, int games) {
        return new Results(
                black + (result == Result.BLACK ? games : 0),
                white + (result == Result.WHITE ? games : 0),
                draws + (result == Result.DRAW ? games : 0),
                unknown + (result == null ? games : 0));
    }
}
