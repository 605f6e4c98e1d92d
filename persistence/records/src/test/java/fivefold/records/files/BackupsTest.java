package fivefold.records.files;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.game.Rule;
import fivefold.records.RecordException;
import fivefold.records.json.JsonRecordFormat;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\n// ask Ann\n\"moves\": \"h8\"}",
                "{\"moves\": \"h8\" /* from the book */}",
                "{moves: 'h8' # on Friday\n}",
                "// above\n{\"moves\": \"h8\"}",
                "{\"moves\": \"h8\"} // below",
                "{\"title\": \"C:\\\\\", /* after a backslash */ \"moves\": \"h8\"}",
                "{\"title\": \"it's\", /* after an apostrophe */ 'comment': 'a \"', \"moves\": \"h8\"}"
            })
    void aRecordWithTypedNotesIsKeptWhenItIsSavedOntoItself(String text) throws Exception {
        for (Charset encoding : List.of(UTF_8, UTF_16, UTF_16LE)) {
            Path file = Files.writeString(folder.resolve(encoding + ".json"), text, encoding);

            assertThat(saveOntoItself(file).orElseThrow()).hasBinaryContent(text.getBytes(encoding));
            assertThat(saveOntoItself(file)).isEmpty();
        }
    }

    @Test
    void slashesInsideTextAreNoNotes() throws Exception {
        Path file = Files.writeString(
                folder.resolve("a.json"),
                "\uFEFF {'title': '#1', \"comment\": \"\\\"http://a/*b*/\", \"moves\": \"h8\"}");

        assertThat(saveOntoItself(file)).isEmpty();
    }

    @Test
    void anUnknownFileIsKeptUnlessItIsEmptyOrTheSame() throws Exception {
        Path file = Files.createFile(folder.resolve("a.svg"));

        assertThat(RecordFiles.write(new byte[] {1}, file)).isEmpty();
        assertThat(RecordFiles.write(new byte[] {1}, file)).isEmpty();
        assertThat(RecordFiles.write(new byte[] {2}, file).orElseThrow()).hasBinaryContent(new byte[] {1});
    }

    private static Optional<Path> saveOntoItself(Path file) throws RecordException {
        RecordFiles files = new RecordFiles(List.of(new JsonRecordFormat()));
        Loaded loaded = files.read(file, Reading.under(Rule.RENJU), Progress.NONE);
        return files.write(loaded.study(), file, loaded.format(), Overwriting.SOURCE, Progress.NONE);
    }

    @Test
    void aFileThatCannotBeSavedGetsNone() throws Exception {
        Path file = Files.writeString(folder.resolve("a.lib"), "shared");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r--r--r--"));
        assertThatThrownBy(() -> RecordFiles.write(new byte[] {1}, file))
                .hasMessage("a.lib was not saved: the file is read-only");
        assertThat(folder.resolve("a.lib.bak")).doesNotExist();
    }
}
