package fivefold.database.games;

import fivefold.database.sqlite.Sql;
import fivefold.records.RecordException;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of all games of one file, kept in memory until the file changes, because SQLite is too slow to filter and
 * sort them at every keystroke. Threads may share it.
 */
public final class Catalogue {
    private static final String OF_NAMES = "black_words IN (%1$s) OR white_words IN (%1$s)";

    private volatile @Nullable Loaded loaded;

    private record Loaded(long revision, List<GameRow> rows) {}

    /** Tells every program's catalogue that games have been added, changed or removed. */
    static void outdate(Connection connection) throws SQLException {
        Sql.change(connection, "UPDATE revision SET number = random()");
    }

    FilteredGames select(Connection connection, Filter filter) throws SQLException, IOException, RecordException {
        Set<String> names = namesOf(connection, filter.player());
        long revision = GameSchema.isUpToDate(connection)
                ? Sql.select(connection, "SELECT number FROM revision", row -> row.getLong(1))
                        .get(0)
                : GameDatabase.lastId(connection);
        Loaded present = loaded;
        if (present == null || present.revision != revision) {
            if (names != null) {
                // The index finds one player's games without reading the others.
                return FilteredGames.of(
                        filter, names, GameRows.where(connection, ofNames(names.size()), names.toArray()));
            }
            present = new Loaded(revision, GameRows.where(connection, "1"));
            loaded = present;
        }
        return FilteredGames.of(filter, names, present.rows);
    }

    /** The words of each of the player's names; null unless the player is the user, or is given by a whole name. */
    private static @Nullable Set<String> namesOf(Connection connection, Filter.Player player) throws SQLException {
        if (player.mine()) {
            return GameDatabase.myNames(connection).stream()
                    .map(GameEntry::wordsOf)
                    .collect(Collectors.toSet());
        }
        String words = GameEntry.wordsOf(player.name());
        String anyGame = "SELECT 1 FROM games WHERE " + ofNames(1) + " LIMIT 1";
        return words.isEmpty()
                        || Sql.select(connection, anyGame, row -> 1, words).isEmpty()
                ? null
                : Set.of(words);
    }

    private static String ofNames(int count) {
        return OF_NAMES.formatted(
                IntStream.rangeClosed(1, count).mapToObj(number -> "?" + number).collect(Collectors.joining(", ")));
    }
}
