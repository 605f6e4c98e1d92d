package fivefold.session.startup;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.study.Chapter;
import fivefold.records.RecordException;
import fivefold.session.files.FileSession;
import fivefold.session.files.Samples;
import fivefold.session.records.Document;
import fivefold.session.records.HomeTab;
import fivefold.session.records.TemporaryMode;
import fivefold.session.records.TestRecords;
import fivefold.session.recovery.JournalService;
import fivefold.session.settings.Settings;
import fivefold.session.tasks.Pending;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A quit and the next start. */
@Timeout(60)
class RestartTest {

    private final Settings settings = new Settings(Map.of());
    private Path home;
    private FileSession session;
    private JournalService journals;
    private StartupTabs tabs;
    private QuitCheck quitCheck;

    @BeforeEach
    void prepare(@TempDir Path folder) throws IOException {
        home = folder.toRealPath();
        FileSession.write(home.resolve("a.json"), "h8");
        FileSession.write(home.resolve("b.json"), "a1");
    }

    @AfterEach
    void stop() {
        journals.close();
    }

    @Test
    void tabsComeBackInTheirOrderWithTheirUnsavedEdits() {
        start("a.json", "b.json");
        Document first = TestRecords.at(session.openRecords.documents().get(0), "h8 h9");
        session.openRecords.activate(first);

        assertThat(quit()).isTrue();
        start();

        assertThat(session.tabs()).containsExactly("a.json", "b.json");
        assertThat(TestRecords.moves(session.openRecords.active())).isEqualTo("h8 h9");
        assertThat(session.openRecords.active().isDirty()).isTrue();
        assertThat(session.shown).isEmpty();
    }

    @Test
    void theLearnHomeComesBackOnlyIfItWasInUse() {
        start("a.json");
        HomeTab.show(session.openRecords);
        quit();

        start();
        assertThat(session.tabs()).containsExactly("a.json", "Learn");
        assertThat(session.openRecords.active()).matches(HomeTab::is);
        session.openRecords.activate(session.openRecords.documents().get(0));
        quit();

        start();
        assertThat(session.tabs()).containsExactly("a.json");
    }

    @Test
    void aLessonThatWasBeingTakenDoesNotComeBackWithItsAnswersInView() {
        start("a.json", "b.json");
        Document lesson = session.openRecords.active();
        TemporaryMode.Practice.begin(lesson, Chapter.of(lesson.position()), true);
        quit();

        start();

        assertThat(session.tabs()).containsExactly("a.json");
    }

    @Test
    void aQuitWaitsForASaveThatIsUnderWay() throws RecordException {
        start("a.json");
        session.saver.save(TestRecords.at(session.openRecords.active(), "h8 h9"));

        Pending<List<Document>> prepared = quitCheck.prepare();
        while (!prepared.isOver()) {
            session.step();
        }

        assertThat(session.movesIn(home.resolve("a.json"))).isEqualTo("h8 h9");
    }

    @Test
    void workThatNoJournalCanHoldIsAskedAbout() throws Exception {
        start("a.json");
        Files.deleteIfExists(home.resolve("recovery"));
        Files.createFile(home.resolve("recovery"));
        TestRecords.at(session.openRecords.active(), "h8 h9");
        session.answers.addAll(List.of(2, 0));

        assertThat(quit()).isFalse();
        assertThat(quit()).isTrue();

        assertThat(session.movesIn(home.resolve("a.json"))).isEqualTo("h8 h9");
    }

    @Test
    void aLaterStartsFilesFollowThoseThatAreStillOnTheirWay() {
        begin("a.json");
        tabs.showRest();
        tabs.open(List.of(home.resolve("b.json")));

        session.finish();

        assertThat(session.tabs()).containsExactly("a.json", "b.json");
    }

    private void start(String... names) {
        begin(names);
        tabs.showReady();
        tabs.showRest();
        session.finish();
    }

    private void begin(String... names) {
        session = new FileSession(settings);
        journals = new JournalService(session.openRecords, home.resolve("recovery"), news -> {});
        tabs = new StartupTabs(
                session.openRecords, settings, session.opener, journals, session.notices, session.scheduler, session);
        quitCheck = new QuitCheck(session.openRecords, journals, session.saver, tabs, session.scheduler);
        tabs.begin(Stream.of(names).map(home::resolve).toList(), new Samples(home, session.scheduler));
    }

    private boolean quit() {
        Pending<List<Document>> prepared = quitCheck.prepare().onResult(givenUp -> {
            quitCheck.quit(givenUp);
            journals.close();
        });
        session.finish();
        return prepared.result() != null;
    }
}
