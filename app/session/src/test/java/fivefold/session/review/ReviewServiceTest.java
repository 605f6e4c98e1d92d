package fivefold.session.review;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.coach.practice.Practice;
import fivefold.coach.puzzles.Puzzle;
import fivefold.coach.puzzles.PuzzleExercise;
import fivefold.coach.puzzles.PuzzleFinder;
import fivefold.engine.builtin.BuiltInEngine;
import fivefold.engine.live.Archive;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.study.Grade;
import fivefold.game.study.Judgement;
import fivefold.game.study.NodePath;
import fivefold.game.study.Score;
import fivefold.game.study.Study;
import fivefold.session.analysis.AnalysisService;
import fivefold.session.analysis.AnalysisState;
import fivefold.session.analysis.JudgeRunner;
import fivefold.session.events.Notices;
import fivefold.session.practice.PracticeService;
import fivefold.session.records.Document;
import fivefold.session.records.Editor;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.Step;
import fivefold.session.records.TemporaryMode;
import fivefold.session.records.TestRecords;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.session.tasks.Scheduler;
import fivefold.session.tasks.Schedulers;
import fivefold.study.edit.LibraryEdit;
import fivefold.study.edit.MoveEdit;
import fivefold.study.edit.NoteEdit;
import fivefold.study.edit.Snapshot;
import fivefold.study.review.ReviewedGame;
import fivefold.study.text.PositionText;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class ReviewServiceTest {
    private final BlockingQueue<Runnable> ui = new LinkedBlockingQueue<>();
    private final Scheduler scheduler = Schedulers.on(ui::add);
    private final Settings settings = new Settings(Map.of("review.effort", "quick"));
    private final OpenRecords openRecords = new OpenRecords(Position.empty(Rule.RENJU, 15));
    private final Notices notices = new Notices();
    private final List<String> failures = new ArrayList<>();
    private final AnalysisService analysisService = new AnalysisService(
            openRecords,
            settings,
            new BuiltInEngine(),
            warnings -> Archive.NONE,
            scheduler,
            (text, cause) -> failures.add(text));
    private final JudgeRunner judgeRunner =
            new JudgeRunner(analysisService, settings, scheduler, (text, cause) -> failures.add(text));
    private final ReviewService reviewService =
            new ReviewService(openRecords, judgeRunner, new Editor(scheduler, notices), notices);
    private final PracticeService practiceService = new PracticeService(openRecords, judgeRunner);
    private final FaultRetry faultRetry = new FaultRetry(reviewService, practiceService);
    private final Document game = TestRecords.of("g7 g8 h8 h7 i9 a1 j10");

    @BeforeEach
    void open() {
        openRecords.open(game);
    }

    @AfterEach
    void close() {
        analysisService.close();
        assertThat(failures).isEmpty();
    }

    @Test
    void fillsInAsItGoesAndEndsAsOneEditThatLeavesTheCursorAndNewWordsAlone() throws InterruptedException {
        reviewService.start(game);
        until(() -> reviewService.gameOf(game).isBegun());
        assertThat(game.isDirty()).isFalse();
        assertThat(analysisService.activity()).isEqualTo(AnalysisState.WAITING);
        game.go(Step.FORWARD);
        game.apply(new NoteEdit.SetComment(game.cursor(), "Meanwhile"));
        Study before = game.kept().study();

        untilIdle();

        assertThat(ReviewedGame.of(game.kept().chapter()).isComplete()).isTrue();
        assertThat(game.now().node().notes().comment()).isEqualTo("Meanwhile");
        assertThat(FaultNavigation.beside(game, reviewService.gameOf(game), -1).orElse(0))
                .isZero();
        game.undo();
        assertThat(game.kept().study()).isSameAs(before);
    }

    @Test
    void tenStartsAndStopsLeaveNoWorkBehind() throws InterruptedException {
        for (int times = 0; times < 20; times++) {
            reviewService.toggle(game);
        }
        reviewService.start(game);
        openRecords.close(game);

        untilIdle();

        assertThat(Thread.getAllStackTraces().keySet())
                .filteredOn(thread -> thread.getName().equals("Fivefold review"))
                .noneMatch(thread -> Arrays.toString(thread.getStackTrace()).contains("Reviewer"));
        assertThat(game.isDirty()).isFalse();
    }

    @Test
    void theEditWaitsForScratchModeToEnd() throws InterruptedException {
        reviewService.start(game);
        TemporaryMode.Scratch.begin(game);
        untilIdle();
        assertThat(game.isDirty()).isFalse();

        game.endTemporaryMode();
        until(game::isDirty);

        assertThat(ReviewedGame.of(game.kept().chapter()).isComplete()).isTrue();
    }

    @Test
    void aRetryHidesTheRecordAndLeavesItAsItWas() throws InterruptedException {
        reviewService.start(game);
        untilIdle();
        Snapshot reviewed = game.kept();
        faultRetry.start(game, Side.WHITE);
        Practice practice = practiceService.of(game);
        while (!practice.heading().endsWith("Move 6")) {
            practiceService.next();
        }
        assertThat(analysisService.activity()).isEqualTo(AnalysisState.HIDDEN);
        assertThat(game.now().node().childCount()).isZero();

        game.apply(new MoveEdit.Play(game.cursor(), Notation.parseMoves("o1")));
        until(() -> practice.feedback().words().startsWith("Not o1."));
        assertThat(practice.feedback().words()).contains("Black has an open three");
        until(() -> game.position().outcome() != null);
        assertThat(game.now().moves()).hasSize(9).contains(Notation.parsePoint("o1"));
        game.go(Step.BACK);
        until(() -> game.now().moves().size() == 5);
        game.apply(new MoveEdit.Play(
                game.cursor(),
                List.of(reviewService.gameOf(game).judgement(6).best().first())));
        until(() -> practice.stage() == Practice.Stage.ANSWERED);
        practiceService.end();

        assertThat(practiceService.of(game)).isNull();
        assertThat(game.now()).isEqualTo(reviewed);
    }

    @Test
    void aMoveInAnEarlierPositionOfAPuzzleIsNeverLeftUnjudged() throws InterruptedException {
        Puzzle puzzle = new PuzzleFinder(() -> false)
                .adopt(PositionText.parse("black=h8i8j8k9k10 white=g8a1a3a5o1 turn=black", Rule.FREESTYLE, 15));
        practiceService.start(game, PuzzleExercise.courseOf("", List.of(puzzle), Map.of(), Instant.EPOCH));
        Practice practice = practiceService.of(game);
        game.apply(new MoveEdit.Play(game.cursor(), Notation.parseMoves("k8")));
        until(practice::canRestart);
        until(() -> practice.stage() == Practice.Stage.ASKING);

        game.go(Step.BACK);
        game.apply(new MoveEdit.Play(game.cursor(), Notation.parseMoves("c6")));
        until(() -> practice.feedback().words().contains("earlier position"));
        assertThat(game.now().moves()).hasSize(2);

        game.go(Step.BACK);
        game.go(Step.BACK);
        game.apply(new MoveEdit.Play(game.cursor(), Notation.parseMoves("k11")));
        until(() -> practice.feedback().words().equals("Yes, k11."));

        practiceService.next();
        until(() -> game.position().outcome() != null);
        assertThat(practice.feedback().words()).startsWith("The answer is ");
    }

    @Test
    void aGradeThatTheAnalysisDisprovesIsCorrectedByOneEdit() throws InterruptedException {
        ReviewedGame praised = ReviewedGame.of(game.kept().chapter());
        Judgement.Line even = new Judgement.Line(new Score.Estimate(0, 0.5), List.of());
        Judgement.Effort effort =
                new Judgement.Effort("Fivefold", Duration.ofMillis(50), Duration.ofMillis(9), 2, false);
        for (int ply = 1; ply <= praised.length(); ply++) {
            praised = praised.with(ply, new Judgement(Grade.BEST, false, even, even, null, effort));
        }
        game.apply(new LibraryEdit.StoreReview(game.cursor(), 0, praised));
        game.moveTo(NodePath.of(new int[6]));
        Study before = game.kept().study();
        GradeCorrector.follow(openRecords, analysisService, reviewService);

        settings.set(Setting.ANALYSING, true);
        analysisService.start();
        until(() -> !game.kept().study().equals(before));

        assertThat(ReviewedGame.of(game.kept().chapter()).judged(6).grade()).isEqualTo(Grade.BLUNDER);
        game.undo();
        assertThat(game.kept().study()).isSameAs(before);
        assertThat(reviewService.isIdle()).isTrue();
    }

    private void untilIdle() throws InterruptedException {
        until(() -> analysisService.activity() != AnalysisState.WAITING);
    }

    private void until(BooleanSupplier done) throws InterruptedException {
        while (!done.getAsBoolean()) {
            ui.take().run();
        }
    }
}
