package fivefold.workbench.shell;

import fivefold.database.games.GameDatabase;
import fivefold.game.Position;
import fivefold.game.overlay.BoardOverlay;
import fivefold.game.scene.Layer;
import fivefold.records.files.Reading;
import fivefold.workbench.alerts.Alerts;
import fivefold.workbench.alerts.FileWatch;
import fivefold.workbench.api.ActiveRecord;
import fivefold.workbench.board.Layers;
import fivefold.workbench.desk.Assessor;
import fivefold.workbench.desk.Desk;
import fivefold.workbench.desk.Document;
import fivefold.workbench.desk.Notices;
import fivefold.workbench.desk.Pointing;
import fivefold.workbench.engines.Catalog;
import fivefold.workbench.files.Formats;
import fivefold.workbench.files.Reopening;
import fivefold.workbench.files.Samples;
import fivefold.workbench.files.Saver;
import fivefold.workbench.games.Exploring;
import fivefold.workbench.games.GameArchive;
import fivefold.workbench.layout.Layouts;
import fivefold.workbench.paint.Looks;
import fivefold.workbench.plugins.DeskForPlugins;
import fivefold.workbench.plugins.Extensions;
import fivefold.workbench.plugins.PluginViews;
import fivefold.workbench.practice.Practising;
import fivefold.workbench.recovery.JournalKeeper;
import fivefold.workbench.review.Crew;
import fivefold.workbench.review.Retrying;
import fivefold.workbench.review.Reviewing;
import fivefold.workbench.settings.Setting;
import fivefold.workbench.settings.Settings;
import fivefold.workbench.settings.SettingsFile;
import fivefold.workbench.solve.Solving;
import fivefold.workbench.tasks.Scheduler;
import fivefold.workbench.training.Learning;
import fivefold.workbench.training.Shelf;
import fivefold.workbench.ui.Editing;
import fivefold.workbench.ui.Problems;
import fivefold.workbench.ui.TaskDialogs;
import fivefold.workbench.ui.Widgets;
import java.net.URI;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.Executor;
import org.eclipse.e4.core.contexts.ContextInjectionFactory;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.core.services.events.IEventBroker;
import org.eclipse.e4.ui.internal.workbench.swt.IEventLoopAdvisor;
import org.eclipse.e4.ui.workbench.UIEvents;
import org.eclipse.e4.ui.workbench.lifecycle.PostContextCreate;
import org.eclipse.e4.ui.workbench.lifecycle.PreSave;
import org.eclipse.e4.ui.workbench.lifecycle.ProcessAdditions;
import org.eclipse.swt.widgets.Display;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;

/** Creates the shared services before the window, and puts them away after it. */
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
        Desk desk = new Desk(Position.empty(settings.get(Setting.NEW_RULE), settings.get(Setting.NEW_SIZE)));
        Notices notices = new Notices();
        Samples samples = new Samples(Path.of(System.getProperty("fivefold.install"), "samples"));
        context.set(Scheduler.class, scheduler);
        context.set(Settings.class, settings);
        context.set(Desk.class, desk);
        context.set(Notices.class, notices);
        context.set(Samples.class, samples);
        context.set(Pointing.class, new Pointing());
        context.set(Editing.class, new Editing(scheduler, notices));
        context.set(Extensions.class, extensions);
        context.set(Looks.class, new Looks(settings, uiThread, notices::warn));
        share(Formats.class, context);
        context.set(
                JournalKeeper.class,
                new JournalKeeper(desk, Path.of(System.getProperty("fivefold.home"), "recovery"), uiThread));
        context.set(FileWatch.class, new FileWatch(desk, uiThread));
        share(Saver.class, context);
        context.set(Solving.class, new Solving(desk, scheduler, failure -> notices.warn(Problems.unexpected(failure))));
        share(Alerts.class, context);
        share(Reopening.class, context).begin(namedFiles(), samples);

        // Handlers simply ask for the Document.
        context.set(Document.class, desk.active());
        desk.changed().listen(() -> context.set(Document.class, desk.active()));

        Assessor assessor =
                AnalysisSetUp.assessor(desk, settings, extensions.host().engines(), scheduler);
        context.set(Assessor.class, assessor);
        context.set(ActiveRecord.class, new DeskForPlugins(desk, assessor, context.get(Editing.class)));
        context.set(Catalog.class, AnalysisSetUp.catalog(assessor, settings, extensions, notices, uiThread));

        Crew crew = new Crew(assessor, settings, scheduler, AnalysisSetUp::explain);
        Reviewing reviewing = new Reviewing(desk, crew, context.get(Editing.class), notices);
        context.set(Reviewing.class, reviewing);
        Practising practising = new Practising(desk, crew);
        context.set(Practising.class, practising);
        context.set(Retrying.class, new Retrying(reviewing, practising));

        Exploring exploring = createStudyServices(context, uiThread);
        bundle().registerService(BoardOverlay.class, exploring, null);
        exploring.changed().listen(share(Layers.class, context).redrawn()::fire);
        PlaySetUp.createServices(context, display, uiThread);
        context.set(IEventLoopAdvisor.class, new Lifeguard(notices));
    }

    @ProcessAdditions
    void fillWindow(IEclipseContext context, Reopening reopening, IEventBroker events) {

        share(Layouts.class, context).restore();
        share(KeyScope.class, context);
        reopening.showReady();
        share(RecordTabs.class, context).start();
        share(PluginViews.class, context);
        events.subscribe(UIEvents.UILifeCycle.APP_STARTUP_COMPLETE, event -> {
            GtkKeyNames.install();

            share(ItemStates.class, context);
            share(MainWindow.class, context);
            share(TypedMoves.class, context);
            context.get(RecordTabs.class).focusBoard();
            // The engine's first moments are its slowest, and would hold up the first paint on two cores.
            Display.getCurrent().timerExec(ANALYSIS_DELAY_MILLIS, context.get(Assessor.class)::start);
            context.get(FileWatch.class).start();
            context.get(Extensions.class).host().watch();
            reopening.showRest();
        });
    }

    @PreSave
    void putAway(
            Assessor assessor,
            JournalKeeper keeper,
            FileWatch watch,
            Practising practising,
            Learning learning,
            IEclipseContext context) {
        PlaySetUp.putAway(context);
        practising.leave();
        learning.finish();
        watch.close();
        keeper.close();
        assessor.close();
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

    private static Exploring createStudyServices(IEclipseContext context, Executor uiThread) {
        Path home = Path.of(System.getProperty("fivefold.home"));
        Scheduler scheduler = context.get(Scheduler.class);
        Desk desk = context.get(Desk.class);
        Settings settings = context.get(Settings.class);
        Learning learning = new Learning(
                settings,
                home.resolve("progress.sqlite"),
                Clock.systemUTC(),
                uiThread,
                context.get(Notices.class)::warn);
        Shelf shelf = new Shelf(
                desk,
                learning,
                context.get(Formats.class)::files,
                () -> Reading.under(settings.get(Setting.PREFERRED_RULE)));
        GameArchive archive = new GameArchive(scheduler, GameDatabase.usualFile(home), desk);
        Exploring exploring = new Exploring(desk, settings, archive, shelf, scheduler.latestQuery());
        context.set(Learning.class, learning);
        context.set(Shelf.class, shelf);
        context.set(GameArchive.class, archive);
        context.set(Exploring.class, exploring);
        return exploring;
    }

    private static <T> T share(Class<T> type, IEclipseContext context) {
        T service = ContextInjectionFactory.make(type, context);
        context.set(type, service);
        return service;
    }

    private static List<Path> namedFiles() {
        return System.getProperty("fivefold.open", "")
                .lines()
                .map(line -> Path.of(URI.create(line)))
                .toList();
    }
}
