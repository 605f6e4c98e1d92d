package fivefold.session.training;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.coach.practice.Course;
import fivefold.coach.practice.Fsrs;
import fivefold.coach.practice.Practice;
import fivefold.coach.practice.Recall;
import fivefold.engine.builtin.BuiltInEngine;
import fivefold.engine.live.Archive;
import fivefold.game.Position;
import fivefold.game.PositionKey;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.records.RecordException;
import fivefold.records.json.JsonRecordFormat;
import fivefold.session.analysis.AnalysisService;
import fivefold.session.analysis.JudgeRunner;
import fivefold.session.files.FileSession;
import fivefold.session.files.FolderEntry;
import fivefold.session.files.Formats;
import fivefold.session.files.Samples;
import fivefold.session.files.Thumbnail;
import fivefold.session.learning.ProgressService;
import fivefold.session.learning.RepertoireLoader;
import fivefold.session.practice.PracticeService;
import fivefold.session.records.Document;
import fivefold.session.records.HomeTab;
import fivefold.session.records.OpenRecords;
import fivefold.session.settings.Settings;
import fivefold.session.tasks.Pending;
import fivefold.study.atlas.AtlasSource;
import fivefold.study.lessons.Memory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The Learn home, and lessons that have a tab of their own. */
@Timeout(60)
class LearningTest {
    private static final String LESSON = """
            {"opensAsLesson": true, "chapters": [
              {"rule": "freestyle", "moves": [
                {"move": "h8", "question": {"answers": "h9"}}, {"move": "h9", "comment": "The answer was h9."}]},
              {"rule": "freestyle", "moves": [
                {"move": "g7", "comment": "Another."}, {"move": "a1", "pageTitle": "Second", "question": {"answers": "b2"}}]}]}""";

    private final Settings settings = new Settings(Map.of());
    private final FileSession session = new FileSession(settings);
    private final OpenRecords openRecords = session.openRecords;
    private final AnalysisService analysisService = new AnalysisService(
            openRecords,
            settings,
            new BuiltInEngine(),
            warnings -> Archive.NONE,
            session.scheduler,
            (text, cause) -> {});
    private final PracticeService practiceService = new PracticeService(
            openRecords, new JudgeRunner(analysisService, settings, session.scheduler, (text, cause) -> {}));
    private final Formats formats = new Formats(() -> List.of(new JsonRecordFormat()));
    private Path file;
    private ProgressService progressService;
    private LessonService lessonService;
    private LearnHome home;

    @BeforeEach
    void prepare(@TempDir Path folder) throws IOException {
        file = Files.writeString(Files.createDirectory(folder.resolve("course")).resolve("1-shapes.json"), LESSON);
        Files.writeString(folder.resolve("course/2-four-three.json"), LESSON);
        Files.writeString(folder.resolve("puzzles.json"), """
                {"rule": "freestyle", "setup": {"black": "f8 g8 h8 i8", "white": "e8 a1 c1 e1"}, "moves": "j8"}""");
        progressService = new ProgressService(
                settings, folder.resolve("progress.sqlite"), Clock.systemUTC(), news -> {}, session.shown::add);
        lessonService = new LessonService(
                session.scheduler, openRecords, session.opener, progressService, practiceService, session.notices);
        session.opener.openLessonsWith(lessonService::open);
        Samples samples = new Samples(folder, session.scheduler);
        RepertoireLoader loader = new RepertoireLoader(
                openRecords, progressService, formats::files, session.opener::reading, AtlasSource.NONE);
        home = new LearnHome(
                progressService,
                loader,
                samples,
                formats,
                lessonService,
                new DrillService(
                        session.scheduler,
                        progressService,
                        loader,
                        practiceService,
                        settings,
                        session.saver,
                        session.notices,
                        session),
                new PuzzleService(
                        session.scheduler,
                        progressService,
                        practiceService,
                        formats,
                        samples,
                        session.notices,
                        session,
                        folder.resolve("own.json")),
                session);
    }

    @AfterEach
    void stop() {
        progressService.finish();
        analysisService.close();
    }

    @Test
    void aLessonFileIsNeverShownWithItsAnswersAndClosesWithTheLesson() {
        List<Document> inView = new ArrayList<>();
        openRecords.changed().listen(() -> {
            if (openRecords.active().now().study().opensAsLesson()) {
                inView.add(openRecords.active());
            }
        });

        Document lesson = session.open(file);
        assertThat(lesson.now().chapter().mainLine()).containsExactly(Notation.parsePoint("h8"));
        lessonService.start(lesson, false);
        session.finish();
        assertThat(session.tabs()).containsExactly("Learn", "1-shapes.json");
        practiceService.end();

        assertThat(session.tabs()).containsExactly("Learn");
        assertThat(inView).isEmpty();
    }

    @Test
    void itsAuthorCanStillEditIt() {
        Document lesson = session.open(file);

        practiceService.edit();
        session.finish();

        assertThat(openRecords.active()).isSameAs(lesson);
        assertThat(lesson.mode().editsStudy()).isTrue();
        assertThat(lesson.now().study().chapters()).hasSize(2);
    }

    @Test
    void oneWithoutPagesOpensForEditing() throws IOException {
        Document empty = session.open(Files.writeString(file, "{\"opensAsLesson\": true, \"moves\": \"h8\"}"));

        assertThat(empty.mode().editsStudy()).isTrue();
    }

    @Test
    void itsThumbnailStopsAtTheFirstQuestion() throws RecordException {
        FolderEntry entry = new FolderEntry(file, false, 0, FileTime.fromMillis(0));

        assertThat(Thumbnail.of(entry, formats.files(), session.opener.reading())
                        .board())
                .isEqualTo(Position.empty(Rule.FREESTYLE, 15).play(Notation.parsePoint("h8")));
    }

    @Test
    void theHomeLeadsThroughTheCourseAndALessonGoesOnWhereItWasLeft() {
        Document tab = HomeTab.show(openRecords);
        openRecords.openBlank(tab.position());
        openRecords.activate(tab);
        assertThat(overview().next().title()).isEqualTo("Start here: 1. Shapes");

        answer(begin(overview().next()), "h9");
        assertThat(openRecords.active()).isSameAs(tab);
        assertThat(overview().next().title()).isEqualTo("Go on with 1. Shapes");
        Practice resumed = begin(overview().next());
        assertThat(resumed.question()).isEqualTo("Another.");
        resumed.next();
        assertThat(resumed.title()).isEqualTo("Second");
        resumed.play(Notation.parsePoint("b2"));
        resumed.next();

        assertThat(resumed.feedback().words()).startsWith("You found 1 of 1");
        assertThat(overview().lessons()).map(Offer::isDone).containsExactly(true, false);
        assertThat(overview().next().title()).isEqualTo("Next: 2. The Four-Three");
    }

    @Test
    void anAnswerThatWasShownEarnsNoTick() {
        begin(overview().next()).skip();

        assertThat(overview().lessons().get(0).done()).isZero();
    }

    @Test
    void aMissedPuzzleComesFirstOnALaterDay() {
        begin(overview().puzzles().get(0)).skip();
        assertThat(overview().due()).isEmpty();

        PositionKey puzzle =
                requireNonNull(overview().puzzles().get(0).picture()).key();
        Instant longAgo = Instant.EPOCH;
        progressService.change((store, learner) ->
                store.review(learner, Memory.Deck.PUZZLES, puzzle, none -> Fsrs.review(null, Recall.AGAIN, longAgo)));

        assertThat(overview().due()).map(Offer::detail).containsExactly("1 to try again");
        assertThat(begin(overview().next()).course().kind()).isEqualTo(Course.Kind.PUZZLES);
    }

    @ParameterizedTest
    @CsvSource({"0, 0.5", "1, 0"})
    void aChildWhoGivesANameLateIsAskedWhoseTheAnswersAre(int reply, double done) {
        answer(begin(overview().next()), "h9");
        session.answers.add(reply);

        home.introduce("Ann", overview());

        assertThat(progressService.learner()).isEqualTo("Ann");
        assertThat(overview().lessons().get(0).done()).isEqualTo(done);
    }

    private LearnHome.Overview overview() {
        Pending<LearnHome.Overview> survey = session.scheduler.run("", home.survey());
        session.finish();
        assertThat(session.shown).allMatch("Whose Answers?"::equals);
        return requireNonNull(survey.result());
    }

    private Practice begin(Offer offer) {
        offer.start().run();
        session.finish();
        return requireNonNull(practiceService.of(openRecords.active()));
    }

    private void answer(Practice practice, String move) {
        practice.play(Notation.parsePoint(move));
        practiceService.end();
    }
}
