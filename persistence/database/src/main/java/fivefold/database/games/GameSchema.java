package fivefold.database.games;

import fivefold.database.sqlite.Sqlite;
import fivefold.database.sqlite.VersionedFile;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.function.DoubleConsumer;

/** The tables of the game collection. A released version is never edited; a change is a further one. */
final class GameSchema {
    /** "5fdb". */
    private static final int APPLICATION = 0x35666462;

    static final String RECORDS = "CREATE TABLE records (id INTEGER PRIMARY KEY, json BLOB NOT NULL)";

    private static final List<String> VERSION_1 = List.of(
            """
            CREATE TABLE games (
              id INTEGER PRIMARY KEY,
              line INTEGER NOT NULL,       -- a hash of the main line that ignores orientation
              rule TEXT NOT NULL,
              black TEXT NOT NULL,
              white TEXT NOT NULL,
              event TEXT NOT NULL,
              date TEXT NOT NULL,
              result TEXT NOT NULL,
              opening TEXT NOT NULL,
              plies INTEGER NOT NULL,
              black_words TEXT NOT NULL,   -- these four are folded, for comparing
              white_words TEXT NOT NULL,
              event_words TEXT NOT NULL,
              round_words TEXT NOT NULL)""",
            "CREATE INDEX games_by_line ON games (line, black_words, white_words)",
            "CREATE INDEX games_by_rule ON games (rule)",
            RECORDS,
            """
            CREATE TABLE positions (
              shelf INTEGER NOT NULL,      -- a game's id divided by 65,536
              position INTEGER NOT NULL,   -- PositionKey
              first INTEGER NOT NULL,      -- the rest of the id of the first game in this row
              visits BLOB NOT NULL,        -- four bytes a game: see Visits
              PRIMARY KEY (shelf, position, first)) WITHOUT ROWID""");

    /** Version 2 had the tables of version 1. */
    static final List<String> VERSION_3 = List.of(
            "ALTER TABLE games ADD black_rating INTEGER",
            "ALTER TABLE games ADD white_rating INTEGER",
            "ALTER TABLE games ADD size INTEGER",
            "ALTER TABLE games ADD opener TEXT",
            "ALTER TABLE games ADD first_moves TEXT",
            "CREATE INDEX games_by_black ON games (black_words)",
            "CREATE INDEX games_by_white ON games (white_words)",
            "CREATE TABLE my_names (name TEXT NOT NULL)",
            "CREATE TABLE revision (number INTEGER NOT NULL)",
            "INSERT INTO revision VALUES (random())");

    private GameSchema() {}

    /** False for a file of an earlier version that cannot be written, and so is read as it is. */
    static boolean isUpToDate(Connection connection) throws SQLException {
        return Sqlite.pragma(connection, "user_version") >= 3;
    }

    static VersionedFile open(Path file, DoubleConsumer migrating) {
        return new VersionedFile(
                file,
                new VersionedFile.Layout(
                        APPLICATION,
                        GameDatabase.TEXT.get("kind"),
                        List.of(
                                VersionedFile.Step.of(VERSION_1),
                                VersionedFile.Step.of(List.of()),
                                connection -> Migration.run(connection, migrating))));
    }
}
