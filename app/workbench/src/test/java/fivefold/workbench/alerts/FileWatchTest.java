package fivefold.workbench.alerts;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.workbench.Studies;
import fivefold.workbench.alerts.FileWatch.Fate;
import fivefold.workbench.desk.Desk;
import fivefold.workbench.desk.Document;
import fivefold.workbench.desk.Origin;
import fivefold.workbench.desk.StoredFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileWatchTest {
    private final Desk desk = new Desk(Position.empty(Rule.RENJU, 15));
    private final FileWatch watch = new FileWatch(desk, Runnable::run);
    private Path file;
    private Document document;

    @BeforeEach
    void openRecord(@TempDir Path folder) throws IOException {
        file = Files.writeString(folder.resolve("game.json"), "ours");
        document = Document.ofFile(
                StoredFile.lookAt(file), Origin.OWN, Studies.of("h8").now().study());
        desk.open(document);
    }

    @Test
    void aChangeIsNoticedEvenIfTheFileNeverRests() throws IOException {
        assertThat(fateAfterLooks(2)).isEqualTo(Fate.UNCHANGED);
        Files.writeString(file, "theirs");
        watch.look();
        Files.writeString(file, "theirs again");

        assertThat(fateAfterLooks(1)).isEqualTo(Fate.CHANGED);
        assertThat(document.isDirty()).isFalse();
    }

    @Test
    void keepingOurVersionMakesItUnsavedUntilTheNextChangeAsksAgain() throws IOException {
        Files.writeString(file, "theirs");
        fateAfterLooks(2);

        watch.accept(document);

        assertThat(fateAfterLooks(2)).isEqualTo(Fate.UNCHANGED);
        assertThat(document.isDirty()).isTrue();
        assertThat(document.matches(StoredFile.lookAt(file)))
                .as("saving would not ask")
                .isFalse();
        Files.writeString(file, "theirs again");
        assertThat(fateAfterLooks(2)).isEqualTo(Fate.CHANGED);
    }

    @Test
    void ourOwnSaveIsNoChange() throws IOException {
        Files.writeString(file, "ours, saved");
        watch.look();
        document.savedAs(StoredFile.lookAt(file), Origin.OWN, document.kept().study());

        assertThat(List.of(fateAfterLooks(1), fateAfterLooks(1))).containsOnly(Fate.UNCHANGED);
    }

    @Test
    void aRecordWhoseFileIsGoneIsUnsavedUntilThatReturns() throws IOException {
        Path away = Files.move(file, file.resolveSibling("away.json"));
        assertThat(fateAfterLooks(2)).isEqualTo(Fate.REMOVED);
        assertThat(document.isDirty()).isTrue();

        Files.move(away, file);

        assertThat(fateAfterLooks(1)).isEqualTo(Fate.UNCHANGED);
        assertThat(document.isDirty()).isFalse();
    }

    @Test
    void editsMadeWhileTheFileWasGoneStayUnsaved() throws IOException {
        Path away = Files.move(file, file.resolveSibling("away.json"));
        fateAfterLooks(2);
        Studies.at(document, "a1");
        Files.move(away, file);

        assertThat(fateAfterLooks(2)).isEqualTo(Fate.UNCHANGED);
        assertThat(document.isDirty()).isTrue();
    }

    @Test
    void aFileThatIsGoneForAMomentHasOnlyChanged() throws IOException {
        Files.delete(file);
        watch.look();
        Files.writeString(file, "theirs");

        assertThat(fateAfterLooks(1)).isEqualTo(Fate.CHANGED);
        assertThat(document.isDirty()).isFalse();
    }

    private Fate fateAfterLooks(int looks) {
        for (int i = 0; i < looks; i++) {
            watch.look();
        }
        return watch.fateOf(document);
    }
}
