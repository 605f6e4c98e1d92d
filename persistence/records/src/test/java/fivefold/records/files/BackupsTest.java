package fivefold.records.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupsTest {
    @TempDir
    Path folder;

    @Test
    void noBackupIsEverReplaced() throws Exception {
        Path file = Files.writeString(folder.resolve("a.lib"), "first");
        assertThat(Backups.keep(file)).hasFileName("a.lib.bak");
        assertThat(Backups.keep(file)).hasFileName("a.lib.bak");
        assertThat(Backups.keep(Files.writeString(file, "second")))
                .hasFileName("a.lib.2.bak")
                .hasContent("second");
        assertThat(folder.resolve("a.lib.bak")).hasContent("first");
    }

    @Test
    void theBackupOfAPrivateFileIsPrivate() throws Exception {
        Path file = Files.writeString(folder.resolve("a.lib"), "preparation");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        assertThat(Files.getPosixFilePermissions(Backups.keep(file))).isEqualTo(Files.getPosixFilePermissions(file));
    }

    @Test
    void aFileThatCannotBeSavedGetsNone() throws Exception {
        Path file = Files.writeString(folder.resolve("a.lib"), "shared");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r--r--r--"));
        assertThatThrownBy(() -> Backups.keep(file)).hasMessage("a.lib was not saved: the file is read-only");
        assertThat(folder.resolve("a.lib.bak")).doesNotExist();
    }
}
