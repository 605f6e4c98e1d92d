package fivefold.database.sqlite;

import java.io.File;
import java.nio.file.Files;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Arrays;
import java.util.stream.Stream;
import org.sqlite.SQLiteJDBCLoader;

/** The driver unpacks a megabyte of native code, and by itself would leave a copy behind at each kill. */
final class NativeLibrary {
    private static final String UNPACKING_FOLDER = "org.sqlite.tmpdir";
    private static final String PREFIX = "fivefold-sqlite";

    /** A younger copy may be one that another process is about to load. */
    private static final Duration LONGEST_LOAD = Duration.ofMinutes(1);

    private NativeLibrary() {}

    static synchronized void load() throws SQLException {
        if (System.getProperty(UNPACKING_FOLDER) != null) {
            return;
        }
        try {
            File folder = Files.createTempDirectory(PREFIX).toFile();
            System.setProperty(UNPACKING_FOLDER, folder.getPath());
            try {
                SQLiteJDBCLoader.initialize();
            } finally {
                // Windows refuses for as long as the process lives, so there each run clears up after earlier ones.
                if (!delete(folder)) {
                    deleteEarlierCopies(folder.getParentFile());
                }
            }
        } catch (Exception failure) {
            throw new SQLException(failure.getMessage(), failure);
        }
    }

    static void deleteEarlierCopies(File temporary) {
        long longAgo = System.currentTimeMillis() - LONGEST_LOAD.toMillis();
        entriesOf(temporary, PREFIX)
                .filter(folder -> folder.lastModified() < longAgo)
                .forEach(NativeLibrary::delete);
    }

    private static boolean delete(File folder) {
        entriesOf(folder, "sqlite-").forEach(File::delete);
        return folder.delete();
    }

    private static Stream<File> entriesOf(File folder, String prefix) {
        return Stream.ofNullable(folder.listFiles((parent, name) -> name.startsWith(prefix)))
                .flatMap(Arrays::stream);
    }
}
