package fivefold.session.games;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.coach.practice.Course;
import fivefold.coach.practice.Fsrs;
import fivefold.coach.practice.Recall;
import fivefold.coach.review.SeriesReviewer;
import fivefold.database.games.Filter;
import fivefold.database.games.GameDatabase;
import fivefold.database.players.PlayerMove;
import fivefold.engine.builtin.BuiltInEngine;
import fivefold.game.Position;
import fivefold.game.PositionKey;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.play.OpeningRule;
import fivefold.game.play.Player;
import fivefold.game.play.Terms;
import fivefold.game.play.TimeControl;
import fivefold.records.files.Progress;
import fivefold.session.events.Notices;
import fivefold.session.play.BoardGame;
import fivefold.session.play.GameCommand;
import fivefold.session.play.GameEffects;
import fivefold.session.play.PlayService;
import fivefold.session.records.OpenRecords;
import fivefold.session.settings.Settings;
import fivefold.session.tasks.Cores;
import fivefold.session.tasks.Scheduler;
import fivefold.session.tasks.Schedulers;
import fivefold.study.atlas.AtlasSource;
import fivefold.study.lessons.Memory;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MyGamesTest {
    private static final Position EMPTY = Position.empty(Rule.FREESTYLE, 15);
    private static final Filter ANN = Filter.of(Filter.Player.named("Ann"));

    private final OpenRecords openRecords = new OpenRecords(EMPTY);
    private final Queue<Runnable> ui = new ArrayDeque<>();
    private final Scheduler scheduler = Schedulers.inline(ui::add);
    private final Notices notices = new Notices();
    private final PlayService playService = new PlayService(
            openRecords,
            new GameEffects(new Settings(Map.of()), cue -> {}, () -> 0),
            new PlayService.Dependencies(
                    id -> null,
                    AtlasSource.NONE,
                    ui::add,
                    (millis, task) -> {},
                    () -> 0,
                    () -> Duration.ZERO,
                    new Cores(),
                    failure -> {}));
    private GameCollection collection;

    @BeforeEach
    void open(@TempDir Path home) {
        collection = new GameCollection(scheduler, GameDatabase.usualFile(home), openRecords, notices);
        PlayedGames.collect(openRecords, playService, collection);
    }

    @Test
    void aGameIsStoredWhenItEndsAndOnlyWithItsLastEnding() throws Exception {
        BoardGame game = begin("h8 a1 i8 a2 j8 a3 k8 a4");
        assertThat(stored()).isEmpty();
        enter(game, "l8");
        assertThat(stored()).containsExactly("BLACK 9");
        game.perform(GameCommand.TAKE_BACK);
        assertThat(stored()).containsExactly("BLACK 9");
        enter(game, "o1 a5");
        assertThat(stored()).containsExactly("WHITE 10");
        game.perform(GameCommand.RESTART);
        enter(game, "c3");
        game.perform(GameCommand.RESIGN);
        assertThat(stored()).containsExactlyInAnyOrder("WHITE 10", "BLACK 1");
    }

    @Test
    void theFaultsOfReviewedGamesAreAskedUntilTheyHaveBeenPutRight() throws Exception {
        begin("h8 a1 o15 a2 m1 a3 c15 a4 o1 pass o3 a5");
        stored();
        collection.setFilter(ANN.withName("an"));
        BatchReviewService reviews = new BatchReviewService(
                scheduler,
                collection,
                stop -> new SeriesReviewer(new BuiltInEngine(), 1, Duration.ofMillis(5), stop),
                notices);
        reviews.toggle();
        stored();
        assertThat(reviews.isRunning()).isFalse();

        PlayerSummary.OfOne ann = (PlayerSummary.OfOne) collection
                .work((games, progress) -> PlayerSummary.of(games, collection.filter()))
                .run(Progress.NONE);
        List<PlayerMove> faults = ann.faults().all().faults();
        assertThat(faults).map(PlayerMove::ply).contains(9, 11).allMatch(ply -> ply % 2 == 1);
        PositionKey missed = faults.get(0).review().before(9).key();
        Instant now = Instant.EPOCH;
        assertThat(positionsOf(FaultPractice.courseOf("", faults, Map.of(), now)))
                .containsOnlyOnce(missed);
        Map<PositionKey, Memory> solved = Map.of(missed, Fsrs.review(null, Recall.GOOD, now));
        assertThat(positionsOf(FaultPractice.courseOf("", faults, solved, now)))
                .isNotEmpty()
                .doesNotContain(missed);
    }

    private static List<PositionKey> positionsOf(Course course) {
        return course.exercises().stream()
                .map(exercise -> exercise.task().position().key())
                .toList();
    }

    private BoardGame begin(String moves) {
        playService.begin(new Terms(
                EMPTY, List.of(), OpeningRule.FREE, TimeControl.NONE, Player.human("Ann"), Player.human("Bo"), false));
        BoardGame game = playService.of(openRecords.active());
        enter(game, moves);
        return game;
    }

    private static void enter(BoardGame game, String moves) {
        Notation.parseMoves(moves).forEach(game::enter);
    }

    private List<String> stored() throws Exception {
        while (!ui.isEmpty()) {
            ui.remove().run();
        }
        return collection.work((games, progress) -> games.select(ANN).rows()).run(Progress.NONE).stream()
                .map(row -> row.result() + " " + row.plies())
                .toList();
    }
}
