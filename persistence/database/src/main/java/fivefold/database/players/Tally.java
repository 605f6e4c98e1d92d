package fivefold.database.players;

import fivefold.game.Result;
import fivefold.game.Side;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How some games ended for one player. {@code games} include those without a result. */
public record Tally(int games, int wins, int draws, int losses) {
    static Tally of(List<PlayerGame> games) {
        return new Tally(
                games.size(),
                count(games, Result::wonBy),
                count(games, side -> Result.DRAW),
                count(games, side -> Result.wonBy(side.opponent())));
    }

    /** The player's share of the points in the games that have a result; null if none has. */
    public @Nullable Double score() {
        int decided = wins + draws + losses;
        return decided == 0 ? null : (wins + draws / 2.0) / decided;
    }

    private static int count(List<PlayerGame> games, Function<Side, Result> result) {
        return (int) games.stream()
                .filter(game -> game.row().result() == result.apply(game.side()))
                .count();
    }
}
