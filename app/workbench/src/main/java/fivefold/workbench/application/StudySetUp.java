package fivefold.workbench.application;

import fivefold.database.atlas.InstalledAtlas;
import fivefold.database.games.GameDatabase;
import fivefold.records.files.Reading;
import fivefold.session.analysis.JudgeRunner;
import fivefold.session.atlas.AtlasActions;
import fivefold.session.atlas.AtlasService;
import fivefold.session.atlas.AtlasValue;
import fivefold.session.events.Notices;
import fivefold.session.events.UserPrompts;
import fivefold.session.files.Formats;
import fivefold.session.files.Opener;
import fivefold.session.files.Samples;
import fivefold.session.files.Saver;
import fivefold.session.games.BatchReviewService;
import fivefold.session.games.ExplorerService;
import fivefold.session.games.FaultPractice;
import fivefold.session.games.GameCollection;
import fivefold.session.learning.ProgressService;
import fivefold.session.learning.RepertoireLoader;
import fivefold.session.practice.PracticeService;
import fivefold.session.records.OpenRecords;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.session.tasks.Scheduler;
import fivefold.session.training.DrillService;
import fivefold.session.training.LearnHome;
import fivefold.session.training.LessonService;
import fivefold.session.training.PuzzleService;
import fivefold.study.atlas.AtlasSource;
import fivefold.workbench.files.FileDialogs;
import java.nio.file.Path;
import java.time.Clock;
import java.util.concurrent.Executor;
import org.eclipse.e4.core.contexts.IEclipseContext;

/** Puts the game collection, the atlas, lessons, drills and puzzles together for the window. */
final class StudySetUp {

    private StudySetUp() {}

    static void createServices(IEclipseContext context, JudgeRunner judgeRunner, Executor uiThread) {
        Path home = Path.of(System.getProperty("fivefold.home"));
        Scheduler scheduler = context.get(Scheduler.class);
        OpenRecords openRecords = context.get(OpenRecords.class);
        Settings settings = context.get(Settings.class);
        Notices notices = context.get(Notices.class);
        AtlasSource atlas = InstalledAtlas.in(home);
        ProgressService progressService = new ProgressService(
                settings, home.resolve("progress.sqlite"), Clock.systemUTC(), uiThread, notices::warn);
        RepertoireLoader repertoireLoader = new RepertoireLoader(
                openRecords,
                progressService,
                context.get(Formats.class)::files,
                () -> Reading.under(settings.get(Setting.PREFERRED_RULE)),
                atlas);
        GameCollection gameCollection =
                new GameCollection(scheduler, GameDatabase.usualFile(home), openRecords, notices);
        ExplorerService explorer =
                new ExplorerService(openRecords, settings, gameCollection, repertoireLoader, scheduler.latestQuery());
        context.set(ProgressService.class, progressService);
        context.set(RepertoireLoader.class, repertoireLoader);
        context.set(GameCollection.class, gameCollection);
        context.set(ExplorerService.class, explorer);
        PracticeService practiceService = context.get(PracticeService.class);
        context.set(
                BatchReviewService.class,
                new BatchReviewService(scheduler, gameCollection, judgeRunner::seriesReviewer, notices));
        context.set(FaultPractice.class, new FaultPractice(scheduler, progressService, practiceService, notices));
        UserPrompts prompts = context.get(FileDialogs.class);
        context.set(
                DrillService.class,
                new DrillService(
                        scheduler,
                        progressService,
                        repertoireLoader,
                        practiceService,
                        settings,
                        context.get(Saver.class),
                        notices,
                        prompts));
        context.set(
                PuzzleService.class,
                new PuzzleService(
                        scheduler,
                        progressService,
                        practiceService,
                        context.get(Formats.class),
                        context.get(Samples.class),
                        notices,
                        prompts,
                        home.resolve("puzzles.json")));
        Opener opener = context.get(Opener.class);
        LessonService lessonService =
                new LessonService(scheduler, openRecords, opener, progressService, practiceService, notices);
        opener.openLessonsWith(lessonService::open);
        context.set(LessonService.class, lessonService);
        context.set(
                LearnHome.class,
                new LearnHome(
                        progressService,
                        repertoireLoader,
                        context.get(Samples.class),
                        context.get(Formats.class),
                        lessonService,
                        context.get(DrillService.class),
                        context.get(PuzzleService.class),
                        prompts));
        createAtlasServices(context, atlas);
    }

    private static void createAtlasServices(IEclipseContext context, AtlasSource atlas) {
        Scheduler scheduler = context.get(Scheduler.class);
        OpenRecords openRecords = context.get(OpenRecords.class);
        Settings settings = context.get(Settings.class);
        AtlasService atlasService = new AtlasService(openRecords, settings, atlas, scheduler.latestQuery());
        context.set(AtlasSource.class, atlas);
        context.set(AtlasService.class, atlasService);
        context.set(
                AtlasActions.class,
                new AtlasActions(
                        atlasService,
                        atlas,
                        settings,
                        scheduler,
                        openRecords,
                        context.get(LessonService.class),
                        context.get(PracticeService.class),
                        context.get(Notices.class)));
        context.set(AtlasValue.class, new AtlasValue(openRecords, atlas, scheduler.latestQuery()));
    }
}
