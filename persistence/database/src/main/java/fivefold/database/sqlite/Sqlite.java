package fivefold.database.sqlite;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.Objects;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteJDBCLoader;

/** Opens SQLite files. They keep the rollback journal, which unlike the write-ahead log needs no writing to be read. */
public final class Sqlite {
    private static final int BUSY_PATIENCE_MILLIS = 2000;
    private static final String UNPACKING_FOLDER = "org.sqlite.tmpdir";

    private static boolean loaded;

    private Sqlite() {}

    public static Connection connect(Path file) throws IOException, SQLException {
        Path folder = file.toAbsolutePath().getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        loadLibrary();
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(BUSY_PATIENCE_MILLIS);
        // As a URI, a name may hold a question mark or any letters.
        return config.createConnection("jdbc:sqlite:" + file.toUri().toASCIIString());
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

    /** The driver unpacks a megabyte of native code and deletes it on a clean exit, so each kill would leave a copy. */
    private static synchronized void loadLibrary() throws SQLException {
        if (loaded || System.getProperty(UNPACKING_FOLDER) != null) {
            return;
        }
        try {
            File folder = Files.createTempDirectory("fivefold-sqlite").toFile();
            folder.deleteOnExit();
            System.setProperty(UNPACKING_FOLDER, folder.getPath());
            try {
                loaded = SQLiteJDBCLoader.initialize();
            } finally {
                // Windows refuses while the library is in use, and there the exit does it.
                Arrays.stream(Objects.requireNonNullElse(folder.listFiles(), new File[0]))
                        .forEach(File::delete);
                folder.delete();
            }
        } catch (Exception failure) {
            throw new SQLException(failure.getMessage(), failure);
        }
    }
}
