package fivefold.database.sqlite;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.sqlite.SQLiteConfig;

/** Opens SQLite files. They keep the rollback journal, which unlike the write-ahead log needs no writing to be read. */
public final class Sqlite {
    private static final int BUSY_PATIENCE_MILLIS = 2000;

    private Sqlite() {}

    public static Connection connect(Path file) throws IOException, SQLException {
        Path folder = file.toAbsolutePath().getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        NativeLibrary.load();
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(BUSY_PATIENCE_MILLIS);
        return config.createConnection(addressOf(file.toUri()));
    }

    /** As a URI, a name may hold a question mark. SQLite refuses a host in one, so a share's server goes into the path. */
    static String addressOf(URI file) {
        return "jdbc:sqlite:" + file.toString().replaceFirst("^file://(?!/)", "file:////");
    }

    public static void execute(Connection connection, String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    public static long pragma(Connection connection, String name) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet value = statement.executeQuery("PRAGMA " + name)) {
            return value.next() ? value.getLong(1) : 0;
        }
    }
}
