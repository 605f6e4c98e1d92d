package fivefold.workbench.application;

import fivefold.engine.threads.WorkQueue;
import fivefold.session.analysis.EngineCatalog;
import fivefold.session.board.Overlays;
import fivefold.session.events.Notices;
import fivefold.session.events.Signal;
import fivefold.session.games.GameCollection;
import fivefold.session.games.PlayedGames;
import fivefold.session.lan.LanService;
import fivefold.session.play.GameEffects;
import fivefold.session.play.NewGameChoices;
import fivefold.session.play.PlayService;
import fivefold.session.practice.PracticeService;
import fivefold.session.records.OpenRecords;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.session.sound.Cue;
import fivefold.session.sound.MusicPlayer;
import fivefold.session.sound.Speaker;
import fivefold.session.sound.Tracks;
import fivefold.session.tasks.Scheduler;
import fivefold.study.atlas.AtlasSource;
import fivefold.workbench.ui.Problems;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.swt.widgets.Display;

/** Puts games and their sound together for the window. */
final class PlaySetUp {
    private PlaySetUp() {}

    static void shutDown(IEclipseContext context) {
        context.get(PlayService.class).shutDown();
        context.get(LanService.class).shutDown();
        context.get(MusicPlayer.class).stop();
    }

    static void createServices(IEclipseContext context, Display display, Executor ui) {
        Settings settings = context.get(Settings.class);
        Executor loudspeaker = new WorkQueue("sounds");
        Consumer<Cue> sounds = cue -> {
            int volume = settings.get(Setting.SOUND_VOLUME);
            loudspeaker.execute(() -> cue.playOn(Speaker.SYSTEM, volume));
        };
        GameEffects effects = new GameEffects(settings, sounds, System::nanoTime);
        EngineCatalog catalog = context.get(EngineCatalog.class);

        PlayService playService = new PlayService(
                context.get(OpenRecords.class),
                effects,
                new PlayService.Dependencies(
                        catalog::find,
                        context.get(AtlasSource.class),
                        ui,
                        display::timerExec,
                        System::nanoTime,
                        () -> NewGameChoices.thinkingTime(settings),
                        context.get(Scheduler.class).cores(),
                        failure -> AnalysisSetUp.explain(Problems.explain(failure), failure)));
        Signal redrawn = context.get(Overlays.class).redrawn();
        playService.frames().listen(redrawn::fire);
        playService.changed().listen(redrawn::fire);
        context.set(PlayService.class, playService);
        PlayedGames.collect(context.get(OpenRecords.class), playService, context.get(GameCollection.class));
        LanService lanService = new LanService(
                context.get(OpenRecords.class),
                playService,
                context.get(PracticeService.class),
                context.get(Notices.class),
                context.get(Scheduler.class));
        lanService.changed().listen(redrawn::fire);
        context.set(LanService.class, lanService);
        context.set(MusicPlayer.class, new MusicPlayer(settings, new Tracks("ffmpeg"), Speaker.SYSTEM, ui));
    }
}
