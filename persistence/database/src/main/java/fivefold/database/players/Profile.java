package fivefold.database.players;

import fivefold.database.games.FilteredGames;
import fivefold.database.games.GameColumn;
import fivefold.game.Side;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One player's results and openings.
 *
 * @param names under which the games were played
 * @param games the latest first
 */
public record Profile(List<String> names, List<PlayerGame> games, List<OpeningGroup> openings) {
    /** The parts of a player's games that are counted apart. */
    public enum Part {
        ALL,
        AS_BLACK,
        AS_WHITE,
        PLACED,
        FACED;

        private boolean holds(PlayerGame game) {
            return switch (this) {
                case ALL -> true;
                case AS_BLACK -> game.side() == Side.BLACK;
                case AS_WHITE -> game.side() == Side.WHITE;
                case PLACED -> game.placedOpening();
                case FACED -> game.facedOpening();
            };
        }
    }

    public static Profile of(FilteredGames selection) {
        List<PlayerGame> games = selection.rows().stream()
                .sorted(GameColumn.LATEST_FIRST)
                .map(row -> new PlayerGame(row, selection.sideIn(row)))
                .toList();
        return new Profile(selection.players().stream().map(Map.Entry::getKey).toList(), games, OpeningGroup.of(games));
    }

    public Tally tally(Part part) {
        return Tally.of(games.stream().filter(part::holds).toList());
    }

    /** In the latest game that gives one, or null. */
    public @Nullable Integer rating() {
        return games.stream()
                .flatMap(game -> Stream.ofNullable(game.row().rating(game.side())))
                .findFirst()
                .orElse(null);
    }
}
