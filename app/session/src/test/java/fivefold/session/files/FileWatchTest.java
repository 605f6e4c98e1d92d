package fivefold.session.files;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.session.files.FileWatch.Status;
import fivefold.session.records.Document;
import fivefold.session.records.FileOrigin;
import fivefold.session.records.FileState;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.StoredFile;
import fivefold.session.records.TestRecords;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileWatchTest {
    private final OpenRecords openRecords = new OpenRecords(Position.empty(Rule.RENJU, 15));
    private final FileWatch watch = new FileWatch(openRecords, Runnable::run);
    private Path file;
    private Document document;

    @BeforeEach
    void openRecord(@TempDir Path folder) throws IOException {
        file = Files.writeString(folder.resolve("game.json"), "ours");
        document = Document.of(
                StoredFile.lookAt(file),
                FileOrigin.OWN,
                TestRecords.of("h8").now().study());
        openRecords.open(document);
    }

    @Test
    void aChangeIsNoticedEvenIfTheFileNeverRests() throws IOException {
        assertThat(fateAfterLooks(2)).isEqualTo(Status.UNCHANGED);
        Files.writeString(file, "theirs");
        watch.look();
        Files.writeString(file, "theirs again");

        assertThat(fateAfterLooks(1)).isEqualTo(Status.CHANGED);
        assertThat(document.isDirty()).isFalse();
    }

    @Test
    void keepingOurVersionMakesItUnsavedUntilTheNextChangeAsksAgain() throws IOException {
        Files.writeString(file, "theirs");
        fateAfterLooks(2);

        watch.accept(document);

        assertThat(fateAfterLooks(2)).isEqualTo(Status.UNCHANGED);
        assertThat(document.isDirty()).isTrue();
        assertThat(document.file().matches(StoredFile.lookAt(file)))
                .as("saving would not ask")
                .isFalse();
        Files.writeString(file, "theirs again");
        assertThat(fateAfterLooks(2)).isEqualTo(Status.CHANGED);
    }

    @Test
    void ourOwnSaveIsNoChange() throws IOException {
        Files.writeString(file, "ours, saved");
        watch.look();
        document.setFile(FileState.of(
                StoredFile.lookAt(file), FileOrigin.OWN, document.kept().study()));

        assertThat(List.of(fateAfterLooks(1), fateAfterLooks(1))).containsOnly(Status.UNCHANGED);
    }

    @Test
    void aRecordWhoseFileIsGoneIsUnsavedUntilThatReturns() throws IOException {
        Path away = Files.move(file, file.resolveSibling("away.json"));
        assertThat(fateAfterLooks(2)).isEqualTo(Status.REMOVED);
        assertThat(document.isDirty()).isTrue();

        Files.move(away, file);

        assertThat(fateAfterLooks(1)).isEqualTo(Status.UNCHANGED);
        assertThat(document.isDirty()).isFalse();
    }

    @Test
    void editsMadeWhileTheFileWasGoneStayUnsaved() throws IOException {
        Path away = Files.move(file, file.resolveSibling("away.json"));
        fateAfterLooks(2);
        TestRecords.at(document, "a1");
        Files.move(away, file);

        assertThat(fateAfterLooks(2)).isEqualTo(Status.UNCHANGED);
        assertThat(document.isDirty()).isTrue();
    }

    @Test
    void aFileThatIsGoneForAMomentHasOnlyChanged() throws IOException {
        Files.delete(file);
        watch.look();
        Files.writeString(file, "theirs");

        assertThat(fateAfterLooks(1)).isEqualTo(Status.CHANGED);
        assertThat(document.isDirty()).isFalse();
    }

    private Status fateAfterLooks(int looks) {
        for (int i = 0; i < looks; i++) {
            watch.look();
        }
        return watch.statusOf(document);
    }
}
