package fivefold.database;

import fivefold.database.sqlite.Sqlite;
import java.sql.Connection;
import java.sql.SQLException;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** The layout of the analysis file, and its version. */
final class AnalysisSchema {
    private static final int VERSION = 1;

    /** "5fan", which tells the file from any other database. */
    private static final int APPLICATION = 0x3566616E;

    private AnalysisSchema() {}

    /** Lays out an empty file, within the caller's transaction. Returns false for a file of a later version. */
    static boolean prepare(Connection connection) throws SQLException {
        if (Sqlite.pragma(connection, "application_id") == APPLICATION) {
            return Sqlite.pragma(connection, "user_version") <= VERSION;
        }
        if (Sqlite.pragma(connection, "schema_version") != 0) {
            throw new SQLiteException("Not a store of analysis", SQLiteErrorCode.SQLITE_NOTADB);
        }
        Sqlite.execute(connection, """
                CREATE TABLE results (
                    position   INTEGER NOT NULL, -- PositionKey
                    engine     TEXT    NOT NULL,
                    part       TEXT    NOT NULL,
                    worth      INTEGER NOT NULL, -- the least goes first, and of equals the oldest
                    evaluation BLOB    NOT NULL,
                    PRIMARY KEY (position, engine, part))""");
        Sqlite.execute(connection, "CREATE INDEX results_by_worth ON results (worth)");
        Sqlite.execute(connection, "PRAGMA application_id = " + APPLICATION);
        Sqlite.execute(connection, "PRAGMA user_version = " + VERSION);
        return true;
    }
}
