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
    /** Reading so many rows from the file takes as long as going through all in memory. */
    private static final int MANY = 1000;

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
        boolean outdated = present == null || present.revision != revision;
        if (names != null && (outdated || gamesOf(connection, names) < MANY)) {
            // The index finds one player's games without reading the others.
            return FilteredGames.of(filter, names, GameRows.where(connection, ofNames(names), names.toArray()));
        }
        if (present == null || outdated) {
            // Ties go to the game stored last, so in this order few rows displace those before them.
            present = new Loaded(revision, GameRows.where(connection, "1 ORDER BY id DESC"));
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
        return words.isEmpty() || gamesOf(connection, Set.of(words)) == 0 ? null : Set.of(words);
    }

    /** Counts no further than {@link #MANY}. */
    private static int gamesOf(Connection connection, Set<String> names) throws SQLException {
        String count = "SELECT count(*) FROM (SELECT 1 FROM games WHERE " + ofNames(names) + " LIMIT " + MANY + ")";
        return Sql.select(connection, count, row -> row.getInt(1), names.toArray())
                .get(0);
    }

    private static String ofNames(Set<String> names) {
        String values = IntStream.rangeClosed(1, names.size())
                .mapToObj(number -> "?" + number)
                .collect(Collectors.joining(", "));
        return "black_words IN (" + values + ") OR white_words IN (" + values + ")";
    }
}
