package fivefold.session.recovery;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.records.files.Progress;
import fivefold.session.records.Document;
import fivefold.session.records.FileOrigin;
import fivefold.session.records.FileState;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.Step;
import fivefold.session.records.StoredFile;
import fivefold.session.records.TestRecords;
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

class JournalServiceTest {
    private static final FileOrigin LIBRARY = new FileOrigin("lib", Charset.forName("GBK"));
    private static final StoredFile FILE = new StoredFile(Path.of("a.lib").toAbsolutePath(), "12 noon");

    private final BlockingQueue<Runnable> forUiThread = new LinkedBlockingQueue<>();
    private Path folder;
    private OpenRecords openRecords;
    private JournalService journals;

    @BeforeEach
    void start(@TempDir Path home) {
        folder = home.resolve("recovery");
        begin();
    }

    @AfterEach
    void stop() {
        journals.close();
    }

    @Test
    void editsComeBackWithTheirFileOriginAndCursor() {
        Document library = TestRecords.at(openLibrary(), "h8 i9 j10");
        library.go(Step.BACK);
        Document pasted = openRecords.openUnsaved(TestRecords.of("a1").now().chapter());

        List<Document> back = restart();

        assertThat(back).map(Document::kept).containsExactly(library.kept(), pasted.kept());
        assertThat(back).allMatch(Document::isDirty).map(Document::name).containsExactly("a.lib", "Untitled");
        assertThat(back.get(0).file().stored()).isEqualTo(FILE);
        assertThat(back.get(0).file().origin()).isEqualTo(LIBRARY);
        assertThat(restart())
                .as("after a second crash")
                .map(Document::kept)
                .containsExactly(library.kept(), pasted.kept());
    }

    @Test
    void whatIsSavedClosedOrBlankLeavesNothing() {
        TestRecords.at(openLibrary(), "a1");
        openRecords.openUnsaved(TestRecords.of("a1").now().chapter());
        List<Document> back = restart();

        back.get(0)
                .setFile(FileState.of(
                        new StoredFile(FILE.path(), "14 later"),
                        LIBRARY,
                        back.get(0).kept().study()));
        openRecords.close(back.get(1));
        openRecords.openBlank(Position.empty(Rule.CARO, 19));

        assertThat(openRecords.documents()).map(journals::journalOf).containsOnlyNulls();
        assertThat(restart()).isEmpty();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aFlushNamesTheRecordsThatWouldNotComeBack() throws Exception {
        Document document = TestRecords.at(openRecords.active(), "h8");
        assertThat(journals.flush().run(Progress.NONE)).isEmpty();

        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }
        Files.delete(folder);
        Files.createFile(folder);
        assertThat(journals.flush().run(Progress.NONE)).containsExactly(document);

        Files.delete(folder);
        assertThat(journals.flush().run(Progress.NONE)).isEmpty();
        assertThat(restart()).map(TestRecords::moves).containsExactly("h8");
    }

    @Test
    void onlyTheEditsThatAreGivenUpStayAway() {
        TestRecords.at(openLibrary(), "a1");
        Document picked = TestRecords.of("h8 h9");
        openRecords.open(picked);
        restart();

        journals.giveUp(
                openRecords.documents().stream().filter(Document::isDirty).toList());

        assertThat(restart()).singleElement().satisfies(back -> {
            assertThat(back.kept()).isEqualTo(picked.kept());
            assertThat(back.isDirty()).isFalse();
        });
    }

    @Test
    void theEditsOfTwoWindowsToOneFileBothComeBack() {
        TestRecords.at(openLibrary(), "a1");
        journals.close();
        begin();
        TestRecords.at(openLibrary(), "b2");

        List<Document> back = restart();

        assertThat(back).map(TestRecords::moves).containsExactlyInAnyOrder("a1", "b2");
        assertThat(back)
                .allMatch(Document::isDirty)
                .map(document -> document.file().path())
                .containsExactly(FILE.path(), null);
    }

    @Test
    void aJournalThatCannotBeWrittenIsReportedAndWrittenOnceItCan() throws Exception {
        Files.createFile(folder);
        Document document = TestRecords.at(openRecords.active(), "h8");

        assertThat(forUiThread.poll(30, TimeUnit.SECONDS)).isNotNull();
        assertThat(journals.faultOf(document)).contains("would not survive a crash", folder.toString());

        Files.delete(folder);

        assertThat(forUiThread.poll(30, TimeUnit.SECONDS)).isNotNull();
        assertThat(journals.faultOf(document)).isNull();
        assertThat(restart()).map(TestRecords::moves).containsExactly("h8");
    }

    private Document openLibrary() {
        Document document =
                Document.of(FILE, LIBRARY, TestRecords.of("h8 i9").now().study());
        openRecords.open(document);
        return document;
    }

    private void begin() {
        openRecords = new OpenRecords(Position.empty(Rule.RENJU, 15));
        journals = new JournalService(openRecords, folder, forUiThread::add);
    }

    private List<Document> restart() {
        journals.close();
        begin();
        return journals.recover(Progress.NONE).records().stream()
                .map(journals::restore)
                .toList();
    }
}
