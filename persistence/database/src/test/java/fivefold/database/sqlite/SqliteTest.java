package fivefold.database.sqlite;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SqliteTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "file://school/pupils/李%20明/a.sqlite, file:////school/pupils/李%20明/a.sqlite",
        "file://localhost/share/a.sqlite, file:////localhost/share/a.sqlite",
        "file:////wsl$/home/a.sqlite, file:////wsl$/home/a.sqlite",
        "file:///C:/Jose\u0301/a.sqlite, file:///C:/Jose\u0301/a.sqlite"
    })
    void aServerIsPartOfThePathAndLettersStayAsTheyAre(URI file, String address) {
        assertThat(Sqlite.addressOf(file)).isEqualTo("jdbc:sqlite:" + address);
    }

    /** Here two slashes are the root, so the first folder stands in for the server. */
    @Test
    void sqliteOpensTheAddressOfAShare() throws SQLException {
        Path file = folder.resolve("a b.sqlite");
        URI onShare = URI.create("file:/" + file.toUri().getRawPath());
        NativeLibrary.load();
        try (Connection connection = DriverManager.getConnection(Sqlite.addressOf(onShare))) {
            Sqlite.execute(connection, "CREATE TABLE t (a)");
        }
        assertThat(file).isNotEmptyFile();
    }

    @Test
    void onlyOldCopiesOfTheLibraryAreClearedUp() throws IOException {
        for (String name : List.of("fivefold-sqlite1", "fivefold-sqlite2", "other")) {
            Files.createFile(Files.createDirectory(folder.resolve(name)).resolve("sqlite-3.dll"));
        }
        Files.setLastModifiedTime(folder.resolve("fivefold-sqlite1"), FileTime.fromMillis(1000));
        Files.setLastModifiedTime(folder.resolve("other"), FileTime.fromMillis(1000));
        NativeLibrary.deleteEarlierCopies(folder.toFile());
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("fivefold-sqlite2", "other");
    }
}
