package fivefold.session.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.Analysis;
import fivefold.engine.Engine;
import fivefold.engine.EngineException;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.engine.live.Archive;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Score;
import fivefold.scene.Perspective;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.TestRecords;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.session.tasks.Schedulers;
import fivefold.study.edit.NoteEdit;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class AnalysisServiceTest {
    private final BlockingQueue<Runnable> ui = new LinkedBlockingQueue<>();
    private final Settings settings = new Settings(Map.of());
    private final OpenRecords openRecords = new OpenRecords(Position.empty(Rule.RENJU, 15));
    private final List<String> failures = new ArrayList<>();
    private final AtomicInteger depth = new AtomicInteger(9);
    private final AnalysisService analysisService = new AnalysisService(
            openRecords,
            settings,
            new ScriptedEngine(),
            warnings -> Archive.NONE,
            Schedulers.on(ui::add),
            (message, cause) -> failures.add(message));

    /** Gives the mover 70 % on the top row, as far along as there are stones, and fails once a1 is taken. */
    private final class ScriptedEngine implements Engine, EngineSession {
        @Override
        public String id() {
            return "scripted";
        }

        @Override
        public String name() {
            return "Scripted";
        }

        @Override
        public EngineSession open() {
            return this;
        }

        @Override
        public Analysis analyze(Position position, Request request, Consumer<Analysis> progress, BooleanSupplier stop) {
            if (!position.isFree(Point.of(0, 0))) {
                throw new EngineException("no corners");
            }
            Candidate line = new Candidate(
                    List.of(Point.of(position.stoneCount(), 14)), new Score.Estimate(200, 0.7), depth.get());
            return new Analysis(position, new Evaluation(name(), line.depth(), 1, Duration.ZERO, List.of(line)));
        }

        @Override
        public void close() {}
    }

    @BeforeEach
    void start() {
        openRecords.open(TestRecords.of("h8 i9 j9", "h8 g9 f9"));
        analysisService.start();
    }

    @AfterEach
    void stop() {
        analysisService.close();
    }

    @Test
    void theWinRateStaysBlacksUnlessTheUserAsksOtherwise() throws InterruptedException {
        Document game = settle("h8");
        assertThat(analysisService
                        .scores(game)
                        .shown(analysisService.best(game.position(), game.now().node()))
                        .value())
                .isEqualTo(-200);

        settings.set(Setting.PERSPECTIVE, Perspective.SIDE_TO_MOVE);
        assertThat(analysisService
                        .scores(game)
                        .shown(analysisService.best(game.position(), game.now().node()))
                        .value())
                .isEqualTo(200);
    }

    @Test
    void aResultShowsOnItsOwnPositionAloneAndTurnsWithIt() throws InterruptedException {
        Document game = settle("h8 i9 j9");
        settings.set(Setting.ANALYSING, false);

        assertThat(analysisService.scores(game).best().move()).hasToString("d15");
        assertThat(analysisService
                        .scores(TestRecords.at(game, "h8 g9 f9"))
                        .best()
                        .move())
                .hasToString("l15");
        assertThat(analysisService.scores(TestRecords.at(game, "h8 g9")).best()).isNull();
        assertThat(game.isDirty()).isFalse();
        assertThat(game.nextUndo()).isNull();
    }

    @Test
    void comingBackKeepsTheDeeperResult() throws InterruptedException {
        settle("h8");
        depth.set(2);
        settle("h8 i9");

        assertThat(analysisService.scores(settle("h8")).main().depth()).isEqualTo(9);
    }

    @Test
    void aDeeperEvaluationInTheRecordOutranksTheLiveOne() throws InterruptedException {
        Document game = settle("h8");
        Candidate line = new Candidate(List.of(Point.of(8, 8)), new Score.Estimate(0, 0.5), 30);
        game.apply(
                new NoteEdit.StoreAnalysis(game.cursor(), new Evaluation("Kept", 30, 1, Duration.ZERO, List.of(line))));

        assertThat(analysisService.scores(game).best()).isEqualTo(line);
    }

    @Test
    void aFailingEngineIsNamedAndAnalysisStops() throws InterruptedException {
        TestRecords.at(openRecords.active(), "a1");
        while (failures.isEmpty()) {
            ui.take().run();
        }

        assertThat(failures).containsExactly("Analysis has stopped because Scripted failed: no corners");
        assertThat(settings.get(Setting.ANALYSING)).isFalse();
    }

    private Document settle(String line) throws InterruptedException {
        TestRecords.at(openRecords.active(), line);
        while (analysisService.isSearching()) {
            ui.take().run();
        }
        return openRecords.active();
    }
}
