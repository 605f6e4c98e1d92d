package fivefold.workbench.recovery;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.records.files.Progress;
import fivefold.workbench.Studies;
import fivefold.workbench.desk.Desk;
import fivefold.workbench.desk.Document;
import fivefold.workbench.desk.Origin;
import fivefold.workbench.desk.Step;
import fivefold.workbench.desk.StoredFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JournalKeeperTest {
    private static final Origin LIBRARY = new Origin("lib", Charset.forName("GBK"));
    private static final StoredFile FILE = new StoredFile(Path.of("a.lib").toAbsolutePath(), "12 noon");

    private final BlockingQueue<Runnable> forUiThread = new LinkedBlockingQueue<>();
    private Path folder;
    private Desk desk;
    private JournalKeeper keeper;

    @BeforeEach
    void start(@TempDir Path home) {
        folder = home.resolve("recovery");
        begin();
    }

    @AfterEach
    void stop() {
        keeper.close();
    }

    @Test
    void editsComeBackWithTheirFileOriginAndCursor() {
        Document library = Studies.at(openLibrary(), "h8 i9 j10");
        library.go(Step.BACK);
        Document pasted = desk.openUnsaved(Studies.of("a1").now().chapter());

        List<Document> back = restart();

        assertThat(back).map(Document::kept).containsExactly(library.kept(), pasted.kept());
        assertThat(back).allMatch(Document::isDirty).map(Document::name).containsExactly("a.lib", "Untitled");
        assertThat(back.get(0).stored()).isEqualTo(FILE);
        assertThat(back.get(0).origin()).isEqualTo(LIBRARY);
        assertThat(restart())
                .as("after a second crash")
                .map(Document::kept)
                .containsExactly(library.kept(), pasted.kept());
    }

    @Test
    void whatIsSavedClosedOrBlankLeavesNothing() {
        Studies.at(openLibrary(), "a1");
        desk.openUnsaved(Studies.of("a1").now().chapter());
        List<Document> back = restart();

        back.get(0)
                .savedAs(
                        new StoredFile(FILE.path(), "14 later"),
                        LIBRARY,
                        back.get(0).kept().study());
        desk.close(back.get(1));
        desk.openBlank(Position.empty(Rule.CARO, 19));

        assertThat(desk.documents()).map(keeper::journalOf).containsOnlyNulls();
        assertThat(restart()).isEmpty();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aFlushNamesTheRecordsThatWouldNotComeBack() throws Exception {
        Document document = Studies.at(desk.active(), "h8");
        assertThat(keeper.flush().get()).isEmpty();

        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }
        Files.delete(folder);
        Files.createFile(folder);
        assertThat(keeper.flush().get()).containsExactly(document);

        Files.delete(folder);
        assertThat(keeper.flush().get()).isEmpty();
        assertThat(restart()).map(Studies::moves).containsExactly("h8");
    }

    @Test
    void onlyTheEditsThatAreGivenUpStayAway() {
        Studies.at(openLibrary(), "a1");
        Document picked = Studies.of("h8 h9");
        desk.open(picked);
        restart();

        keeper.giveUp(desk.documents().stream().filter(Document::isDirty).toList());

        assertThat(restart()).singleElement().satisfies(back -> {
            assertThat(back.kept()).isEqualTo(picked.kept());
            assertThat(back.isDirty()).isFalse();
        });
    }

    @Test
    void theEditsOfTwoWindowsToOneFileBothComeBack() {
        Studies.at(openLibrary(), "a1");
        keeper.close();
        begin();
        Studies.at(openLibrary(), "b2");

        List<Document> back = restart();

        assertThat(back).map(Studies::moves).containsExactlyInAnyOrder("a1", "b2");
        assertThat(back).allMatch(Document::isDirty).map(Document::file).containsExactly(FILE.path(), null);
    }

    @Test
    void aJournalThatCannotBeWrittenIsReportedAndWrittenOnceItCan() throws Exception {
        Files.createFile(folder);
        Document document = Studies.at(desk.active(), "h8");

        assertThat(forUiThread.poll(30, TimeUnit.SECONDS)).isNotNull();
        assertThat(keeper.faultOf(document)).contains("would not survive a crash", folder.toString());

        Files.delete(folder);

        assertThat(forUiThread.poll(30, TimeUnit.SECONDS)).isNotNull();
        assertThat(keeper.faultOf(document)).isNull();
        assertThat(restart()).map(Studies::moves).containsExactly("h8");
    }

    private Document openLibrary() {
        Document document =
                Document.ofFile(FILE, LIBRARY, Studies.of("h8 i9").now().study());
        desk.open(document);
        return document;
    }

    private void begin() {
        desk = new Desk(Position.empty(Rule.RENJU, 15));
        keeper = new JournalKeeper(desk, folder, forUiThread::add);
    }

    private List<Document> restart() {
        keeper.close();
        begin();
        return keeper.recover(Progress.NONE).records().stream()
                .map(keeper::restore)
                .toList();
    }
}
