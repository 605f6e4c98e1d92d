package fivefold.workbench.application;

import fivefold.game.Position;
import fivefold.game.overlay.BoardOverlay;
import fivefold.scene.Layer;
import fivefold.session.analysis.AnalysisService;
import fivefold.session.analysis.EngineCatalog;
import fivefold.session.analysis.JudgeRunner;
import fivefold.session.analysis.LineActions;
import fivefold.session.atlas.AtlasService;
import fivefold.session.board.Overlays;
import fivefold.session.events.Notices;
import fivefold.session.files.FileWatch;
import fivefold.session.find.RecordSearch;
import fivefold.session.games.ExplorerService;
import fivefold.session.help.PlatformKeys;
import fivefold.session.learning.ProgressService;
import fivefold.session.looks.Looks;
import fivefold.session.plugins.Extensions;
import fivefold.session.practice.PracticeService;
import fivefold.session.records.Document;
import fivefold.session.records.Editor;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.Pointing;
import fivefold.session.recovery.JournalService;
import fivefold.session.review.FaultRetry;
import fivefold.session.review.GradeCorrector;
import fivefold.session.review.ReviewService;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.session.settings.SettingsFile;
import fivefold.session.solver.SolverService;
import fivefold.session.startup.StartupTabs;
import fivefold.session.tasks.Scheduler;
import fivefold.workbench.alerts.Alerts;
import fivefold.workbench.api.ActiveRecord;
import fivefold.workbench.layout.Layouts;
import fivefold.workbench.plugins.ActiveRecordService;
import fivefold.workbench.plugins.PluginViews;
import fivefold.workbench.shell.MainWindow;
import fivefold.workbench.shell.RecordTabs;
import fivefold.workbench.ui.Problems;
import fivefold.workbench.ui.TaskDialogs;
import fivefold.workbench.ui.Widgets;
import java.nio.file.Path;
import java.util.concurrent.Executor;
import org.eclipse.e4.core.contexts.ContextInjectionFactory;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.core.services.events.IEventBroker;
import org.eclipse.e4.ui.internal.workbench.swt.IEventLoopAdvisor;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.workbench.UIEvents;
import org.eclipse.e4.ui.workbench.lifecycle.PostContextCreate;
import org.eclipse.e4.ui.workbench.lifecycle.PreSave;
import org.eclipse.e4.ui.workbench.lifecycle.ProcessAdditions;
import org.eclipse.swt.widgets.Display;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;

/** Creates the shared services before the window, and shuts them down after it. */
public final class LifeCycle {

    private static final int ANALYSIS_DELAY_MILLIS = 400;

    private final SettingsFile settingsFile =
            new SettingsFile(Path.of(System.getProperty("fivefold.home"), "settings.properties"), Problems::log);

    @PostContextCreate
    void createServices(IEclipseContext context, Display display) {
        Settings settings = settingsFile.load();
        Toolkit.prepare(display, settings.get(Setting.THEME));
        Executor uiThread = task -> Widgets.post(display, task);
        Scheduler scheduler = new Scheduler(uiThread, new TaskDialogs());
        Extensions extensions = startExtensions(uiThread);
        OpenRecords openRecords =
                new OpenRecords(Position.empty(settings.get(Setting.NEW_RULE), settings.get(Setting.NEW_SIZE)));
        Notices notices = new Notices();

        context.set(Scheduler.class, scheduler);
        context.set(Settings.class, settings);
        context.set(OpenRecords.class, openRecords);
        context.set(Notices.class, notices);

        Pointing pointing = new Pointing();
        Editor editor = new Editor(scheduler, notices);
        context.set(Pointing.class, pointing);
        context.set(Editor.class, editor);
        context.set(LineActions.class, new LineActions(editor, notices));
        context.set(RecordSearch.class, new RecordSearch(scheduler, openRecords, pointing, notices));

        context.set(Extensions.class, extensions);
        context.set(Looks.class, new Looks(settings, uiThread, notices::warn));
        FileSetUp.createServices(context, Path.of(System.getProperty("fivefold.home")));
        context.set(
                SolverService.class,
                new SolverService(openRecords, scheduler, failure -> notices.warn(Problems.unexpected(failure))));
        share(Alerts.class, context);

        // Handlers simply ask for the Document.
        context.set(Document.class, openRecords.active());
        openRecords.changed().listen(() -> context.set(Document.class, openRecords.active()));

        AnalysisService analysisService = AnalysisSetUp.analysisService(
                openRecords, settings, extensions.host().engines(), scheduler);
        context.set(AnalysisService.class, analysisService);
        context.set(ActiveRecord.class, new ActiveRecordService(openRecords, analysisService, editor));
        context.set(
                EngineCatalog.class, AnalysisSetUp.catalog(analysisService, settings, extensions, notices, scheduler));

        AnalysisSetUp.createProofs(context);
        JudgeRunner judgeRunner = new JudgeRunner(analysisService, settings, scheduler, AnalysisSetUp::explain);
        ReviewService reviewService = new ReviewService(openRecords, judgeRunner, editor, notices);
        GradeCorrector.follow(openRecords, analysisService, reviewService);
        context.set(ReviewService.class, reviewService);
        PracticeService practiceService = new PracticeService(openRecords, judgeRunner);
        context.set(PracticeService.class, practiceService);
        context.set(FaultRetry.class, new FaultRetry(reviewService, practiceService));

        StudySetUp.createServices(context, judgeRunner, uiThread);
        ExplorerService explorer = context.get(ExplorerService.class);
        AtlasService atlas = context.get(AtlasService.class);
        bundle().registerService(BoardOverlay.class, atlas, null);
        bundle().registerService(BoardOverlay.class, explorer, null);
        Overlays overlays = new Overlays(settings, extensions);
        context.set(Overlays.class, overlays);
        explorer.changed().listen(overlays.redrawn()::fire);
        atlas.changed().listen(() -> {
            if (overlays.isOn(atlas.id())) {
                overlays.redrawn().fire();
            }
        });
        PlaySetUp.createServices(context, display, uiThread);
        context.set(IEventLoopAdvisor.class, new EventErrorHandler(notices));
    }

    @ProcessAdditions
    void fillWindow(IEclipseContext context, StartupTabs startupTabs, IEventBroker events) {
        // Eclipse reads the bindings only after this.
        context.get(MApplication.class).getBindingTables().stream()
                .flatMap(table -> table.getBindings().stream())
                .forEach(
                        binding -> binding.setKeySequence(PlatformKeys.current().keyFor(binding.getKeySequence())));

        share(Layouts.class, context).restore();
        share(KeyScope.class, context);
        startupTabs.showReady();
        share(RecordTabs.class, context).start();
        share(PluginViews.class, context);
        events.subscribe(UIEvents.UILifeCycle.APP_STARTUP_COMPLETE, event -> {
            GtkKeyNames.install();

            share(ItemStates.class, context);
            share(MainWindow.class, context);
            share(TypedMoves.class, context);
            AnalysisSetUp.showUnfinishedProofs(context);
            context.get(RecordTabs.class).focusBoard();
            // The engine's first moments are its slowest, and would hold up the first paint on two cores.
            Display.getCurrent().timerExec(ANALYSIS_DELAY_MILLIS, context.get(AnalysisService.class)::start);
            context.get(FileWatch.class).start();
            context.get(Extensions.class).host().watch();
            startupTabs.showRest();
        });
    }

    @PreSave
    void shutDown(
            AnalysisService analysisService,
            JournalService journals,
            FileWatch watch,
            PracticeService practiceService,
            ProgressService progressService,
            IEclipseContext context) {
        PlaySetUp.shutDown(context);
        practiceService.leave();
        progressService.finish();
        watch.close();
        journals.close();
        AnalysisSetUp.putAwayProofs(context);
        analysisService.close();
        settingsFile.close();
        context.get(Extensions.class).host().close();
    }

    /** Before any record is read, since it may be in a plug-in's format, and before the layout names a plug-in's view. */
    private static Extensions startExtensions(Executor uiThread) {
        for (Layer layer : Layer.values()) {
            bundle().registerService(BoardOverlay.class, layer, null);
        }
        // A plug-in's own threads die this way, and the log tells whose they were.
        Thread.setDefaultUncaughtExceptionHandler(
                (thread, failure) -> Problems.log("Thread " + thread.getName() + " died", failure));
        Extensions extensions =
                new Extensions(bundle(), Path.of(System.getProperty("fivefold.home"), "plugins"), uiThread);
        extensions.host().start();
        return extensions;
    }

    private static BundleContext bundle() {
        return FrameworkUtil.getBundle(LifeCycle.class).getBundleContext();
    }

    private static <T> T share(Class<T> type, IEclipseContext context) {
        T service = ContextInjectionFactory.make(type, context);
        context.set(type, service);
        return service;
    }
}
