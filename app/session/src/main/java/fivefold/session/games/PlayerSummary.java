package fivefold.session.games;

import fivefold.database.games.Filter;
import fivefold.database.games.FilteredGames;
import fivefold.database.games.GameDatabase;
import fivefold.database.players.FaultReport;
import fivefold.database.players.Profile;
import fivefold.records.RecordException;
import java.util.List;
import java.util.Map;

/** What there is to show of the filter's player. */
public sealed interface PlayerSummary {
    /** One player's profile. */
    record OfOne(Profile profile, FaultReport faults) implements PlayerSummary {}

    /** The players whom the filter may mean, each with a number of games. There may be none. */
    record Choice(List<Map.Entry<String, Integer>> players) implements PlayerSummary {}

    /** A part of a name will do if it fits only one player. */
    static PlayerSummary of(GameDatabase games, Filter filter) throws RecordException {
        FilteredGames selection = games.select(filter);
        List<Map.Entry<String, Integer>> players = selection.players();
        if (players.isEmpty()
                || (!selection.isOfOnePlayer()
                        && (players.size() > 1 || filter.player().isAnybody()))) {
            return new Choice(players);
        }
        Profile profile = Profile.of(selection);
        return new OfOne(profile, FaultReport.of(profile, games));
    }
}
