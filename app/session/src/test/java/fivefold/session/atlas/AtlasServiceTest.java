package fivefold.session.atlas;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.coach.practice.Exercise;
import fivefold.coach.practice.Verdict;
import fivefold.database.atlas.InstalledAtlas;
import fivefold.engine.builtin.BuiltInEngine;
import fivefold.engine.live.Archive;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.opening.Opening;
import fivefold.game.play.OpeningRule;
import fivefold.game.study.Chapter;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.files.Progress;
import fivefold.records.json.JsonRecordFormat;
import fivefold.session.analysis.AnalysisService;
import fivefold.session.analysis.JudgeRunner;
import fivefold.session.files.FileSession;
import fivefold.session.files.Formats;
import fivefold.session.learning.LoadedRepertoire;
import fivefold.session.learning.ProgressService;
import fivefold.session.learning.RepertoireLoader;
import fivefold.session.practice.PracticeService;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.session.tasks.LatestQuery;
import fivefold.session.training.LessonService;
import fivefold.study.atlas.AtlasPosition;
import fivefold.study.edit.MoveEdit;
import fivefold.study.lessons.RepertoireSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class AtlasServiceTest {
    static final Path SHIPPED = Path.of("../../samples/atlas.sqlite");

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
    private final BlockingQueue<Runnable> answers = new LinkedBlockingQueue<>();
    private InstalledAtlas source;
    private ProgressService progressService;
    private AtlasService atlas;
    private AtlasActions actions;

    @BeforeEach
    void prepare(@TempDir Path home) {
        source = new InstalledAtlas(home.resolve("atlas.sqlite"), SHIPPED);
        progressService = new ProgressService(
                settings, home.resolve("progress.sqlite"), Clock.systemUTC(), news -> {}, session.shown::add);
        atlas = new AtlasService(openRecords, settings, source, new LatestQuery(answers::add, Throwable::getMessage));
        actions = new AtlasActions(
                atlas,
                source,
                settings,
                session.scheduler,
                openRecords,
                new LessonService(
                        session.scheduler,
                        openRecords,
                        session.opener,
                        progressService,
                        practiceService,
                        session.notices),
                practiceService,
                session.notices);
    }

    @AfterEach
    void stop() {
        progressService.finish();
        analysisService.close();
    }

    @Test
    void theMapFollowsTheBoardAndTheRuleAndNeverShowsAnotherPositions() throws InterruptedException {
        assertThat(atlas.summary()).contains("three stones");
        actions.openMap(Opening.SOSEI);
        assertThat(answer()).contains("Black offers 2 fifth moves", "Theory’s verdict with two offers: Equal.");
        assertThat(atlas.covers(openRecords.active())).isTrue();

        play("i9");
        assertThat(atlas.present()).isNull();
        settings.set(Setting.ATLAS_RULE, OpeningRule.SOOSYRV_8);
        settings.set(Setting.ATLAS_OFFERS, 12);
        assertThat(answer()).contains("Black offers 8 fifth moves");

        play("a1");
        assertThat(answer()).isEqualTo("This position is not in the atlas.");
        assertThat(atlas.covers(openRecords.active())).isFalse();
    }

    @Test
    void aLessonHidesTheAtlasAndAStudyOpensWhereTheBoardWas() throws InterruptedException {
        actions.openMap(Opening.ZUISEI);
        answer();
        actions.openStudy();
        session.finish();
        assertThat(openRecords.active().now().moves()).isEqualTo(Opening.ZUISEI.moves());
        assertThat(openRecords.active().now().node().childCount()).isEqualTo(8);

        actions.takeLesson();
        session.finish();
        assertThat(practiceService.of(openRecords.active()).question()).contains("blocks it at one end");
        assertThat(atlas.present()).isNull();
    }

    @Test
    void everyFifthMoveThatTheMapCallsProvenWinsThePracticeWithoutAnEngine() throws InterruptedException {
        actions.openMap(Opening.KAGETSU);
        answer();
        actions.practiseWin();
        session.finish();

        List<Exercise> rounds =
                practiceService.of(openRecords.active()).course().exercises();

        assertThat(rounds).isNotEmpty().allSatisfy(round -> {
            AtlasPosition fourth = source.ask(any -> any.at(round.task().position()));
            assertThat(fourth.moves())
                    .filteredOn(fifth -> fifth.verdict().isProvenFor(Side.BLACK))
                    .hasSizeGreaterThan(1)
                    .map(fifth -> round.known(fifth.move()))
                    .allMatch(verdict -> verdict != null && verdict.kind() == Verdict.Kind.RIGHT);
        });
    }

    @Test
    void theValueOfAPositionNeedsNoAdviceAndIsGoneWithIt() throws InterruptedException {
        AtlasValue value = new AtlasValue(openRecords, source, new LatestQuery(answers::add, Throwable::getMessage));
        openRecords.open(Document.untitled(
                "", Study.of(Chapter.of(Opening.board().play(Opening.KAGETSU.moves())))));
        value.follow();
        answers.take().run();

        assertThat(value.brief()).isEqualTo("Atlas: Black wins (proven)");
        assertThat(atlas.present()).isNull();
        play("a1");
        assertThat(value.brief()).isEmpty();

        openRecords.open(Document.untitled(
                "", Study.of(Chapter.of(Opening.board().play(Opening.SOSEI.moves())))));
        value.follow();
        answers.take().run();
        assertThat(value.brief()).startsWith("Atlas: ").endsWith("% for Black");
    }

    @Test
    void theSwap2OpeningsAreChaptersWithAMapWhateverRenjuRuleIsChosen() throws InterruptedException {
        actions.openSwap2(() -> {});
        session.finish();

        assertThat(openRecords.active().kept().study().chapters()).hasSizeGreaterThanOrEqualTo(100);
        assertThat(answer())
                .contains("Either colour will do", "White’s best fourth move")
                .doesNotContain("offer");
        assertThat(atlas.covers(openRecords.active())).isTrue();
    }

    @Test
    void anAtlasThatCannotBeReadIsNamed() throws IOException, InterruptedException {
        Files.writeString(source.own(), "Not a database, but long enough to be taken for one.");
        actions.openMap(Opening.SOSEI);

        assertThat(answer()).contains("atlas.sqlite", "left as it is");
    }

    @Test
    void aRepertoireOnAStudyThatNoLongerShipsGoesOnWithTheAtlas(@TempDir Path install) throws RecordException {
        Path former = install.resolve("samples/openings/d03-sosei.json");
        Position branch = Opening.board().play(Notation.parseMoves("h8 h9 j10 i9"));
        progressService.change((store, learner) -> {
            store.add(learner, new RepertoireSource(former, Side.WHITE, null, "whole"));
            store.add(learner, new RepertoireSource(former, Side.BLACK, branch.withTurn(Side.BLACK), "branch"));
        });
        Formats formats = new Formats(() -> List.of(new JsonRecordFormat()));

        List<LoadedRepertoire> loaded = new RepertoireLoader(
                        openRecords, progressService, formats::files, session.opener::reading, source)
                .survey()
                .run(Progress.NONE);

        assertThat(loaded).hasSize(2).allSatisfy(any -> {
            assertThat(any.trouble()).isEmpty();
            Position asked =
                    any.repertoireSource().branch() == null ? Opening.board().play(Opening.SOSEI.moves()) : branch;
            assertThat(any.drill().repertoire().goesOnFrom(asked.key())).isTrue();
        });
    }

    private void play(String move) {
        openRecords.active().apply(new MoveEdit.Play(openRecords.active().cursor(), Notation.parseMoves(move)));
    }

    private String answer() throws InterruptedException {
        while (atlas.isPending()) {
            answers.take().run();
        }
        return atlas.summary();
    }
}
