package fivefold.workbench.review;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.coach.practice.Practice;
import fivefold.engine.builtin.BuiltInEngine;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.edit.MoveEdit;
import fivefold.game.edit.NoteEdit;
import fivefold.game.edit.Snapshot;
import fivefold.game.notation.Notation;
import fivefold.game.review.ReviewedGame;
import fivefold.game.study.Study;
import fivefold.workbench.Studies;
import fivefold.workbench.desk.Activity;
import fivefold.workbench.desk.Assessor;
import fivefold.workbench.desk.Desk;
import fivefold.workbench.desk.Document;
import fivefold.workbench.desk.Notices;
import fivefold.workbench.desk.Step;
import fivefold.workbench.practice.Practising;
import fivefold.workbench.settings.Settings;
import fivefold.workbench.tasks.Scheduler;
import fivefold.workbench.tasks.Schedulers;
import fivefold.workbench.ui.Editing;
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
class ReviewingTest {
    private final BlockingQueue<Runnable> ui = new LinkedBlockingQueue<>();
    private final Scheduler scheduler = Schedulers.on(ui::add);
    private final Settings settings = new Settings(Map.of("review.effort", "quick"));
    private final Desk desk = new Desk(Position.empty(Rule.RENJU, 15));
    private final Notices notices = new Notices();
    private final List<String> failures = new ArrayList<>();
    private final Assessor assessor =
            new Assessor(desk, settings, new BuiltInEngine(), scheduler, (text, cause) -> failures.add(text));
    private final Crew crew = new Crew(assessor, settings, scheduler, (text, cause) -> failures.add(text));
    private final Reviewing reviewing = new Reviewing(desk, crew, new Editing(scheduler, notices), notices);
    private final Practising practising = new Practising(desk, crew);
    private final Retrying retrying = new Retrying(reviewing, practising);
    private final Document game = Studies.of("g7 g8 h8 h7 i9 a1 j10");

    @BeforeEach
    void open() {
        desk.open(game);
    }

    @AfterEach
    void close() {
        assessor.close();
        assertThat(failures).isEmpty();
    }

    @Test
    void fillsInAsItGoesAndEndsAsOneEditThatLeavesTheCursorAndNewWordsAlone() throws InterruptedException {
        reviewing.start(game);
        until(() -> reviewing.gameOf(game).isBegun());
        assertThat(game.isDirty()).isFalse();
        assertThat(assessor.activity()).isEqualTo(Activity.WAITING);
        game.go(Step.FORWARD);
        game.apply(new NoteEdit.SetComment(game.cursor(), "Meanwhile"));
        Study before = game.kept().study();

        untilIdle();

        assertThat(ReviewedGame.of(game.kept().chapter()).isComplete()).isTrue();
        assertThat(game.now().node().notes().comment()).isEqualTo("Meanwhile");
        assertThat(Faults.beside(game, reviewing.gameOf(game), -1).orElse(0)).isZero();
        game.undo();
        assertThat(game.kept().study()).isSameAs(before);
    }

    @Test
    void tenStartsAndStopsLeaveNoWorkBehind() throws InterruptedException {
        for (int times = 0; times < 20; times++) {
            reviewing.toggle(game);
        }
        reviewing.start(game);
        desk.close(game);

        untilIdle();

        assertThat(Thread.getAllStackTraces().keySet())
                .filteredOn(thread -> thread.getName().equals("Fivefold review"))
                .noneMatch(thread -> Arrays.toString(thread.getStackTrace()).contains("Reviewer"));
        assertThat(game.isDirty()).isFalse();
    }

    @Test
    void theEditWaitsForScratchModeToEnd() throws InterruptedException {
        reviewing.start(game);
        game.beginScratch();
        untilIdle();
        assertThat(game.isDirty()).isFalse();

        game.endTemporaryMode();
        until(game::isDirty);

        assertThat(ReviewedGame.of(game.kept().chapter()).isComplete()).isTrue();
    }

    @Test
    void aRetryHidesTheRecordAndLeavesItAsItWas() throws InterruptedException {
        reviewing.start(game);
        untilIdle();
        Snapshot reviewed = game.kept();
        retrying.start(game, Side.WHITE);
        Practice practice = practising.of(game);
        while (!practice.heading().endsWith("move 6")) {
            practising.next();
        }
        assertThat(assessor.activity()).isEqualTo(Activity.HIDDEN);
        assertThat(game.now().node().childCount()).isZero();

        game.apply(new MoveEdit.Play(game.cursor(), Notation.parseMoves("o1")));
        until(() -> practice.message().startsWith("Not o1."));
        assertThat(practice.message()).contains("Leaves the open three");
        game.apply(new MoveEdit.Play(
                game.cursor(),
                List.of(reviewing.gameOf(game).judgement(6).best().first())));
        until(() -> practice.stage() == Practice.Stage.ANSWERED);
        practising.end();

        assertThat(practising.of(game)).isNull();
        assertThat(game.now()).isEqualTo(reviewed);
    }

    private void untilIdle() throws InterruptedException {
        until(() -> assessor.activity() != Activity.WAITING);
    }

    private void until(BooleanSupplier done) throws InterruptedException {
        while (!done.getAsBoolean()) {
            ui.take().run();
        }
    }
}
