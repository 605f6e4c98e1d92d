package fivefold.workbench.shell;

import fivefold.game.threads.Daemons;
import fivefold.workbench.board.Layers;
import fivefold.workbench.desk.Assessor;
import fivefold.workbench.desk.Desk;
import fivefold.workbench.desk.Notices;
import fivefold.workbench.desk.Signal;
import fivefold.workbench.engines.Catalog;
import fivefold.workbench.lan.Network;
import fivefold.workbench.play.Playing;
import fivefold.workbench.play.Stagehand;
import fivefold.workbench.settings.Setting;
import fivefold.workbench.settings.Settings;
import fivefold.workbench.sound.Cue;
import fivefold.workbench.sound.Jukebox;
import fivefold.workbench.sound.Speaker;
import fivefold.workbench.sound.Tracks;
import fivefold.workbench.tasks.Scheduler;
import fivefold.workbench.ui.Problems;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.swt.widgets.Display;

/** Puts games and their sound together for the window. */
final class PlaySetUp {
    private PlaySetUp() {}

    static void putAway(IEclipseContext context) {
        context.get(Playing.class).shutDown();
        context.get(Network.class).shutDown();
        context.get(Jukebox.class).stop();
    }

    static void createServices(IEclipseContext context, Display display, Executor ui) {
        Settings settings = context.get(Settings.class);
        Executor loudspeaker = Daemons.whenNeeded("Fivefold sounds");
        Consumer<Cue> sounds = cue -> {
            int volume = settings.get(Setting.SOUND_VOLUME);
            loudspeaker.execute(() -> cue.playOn(Speaker.SYSTEM, volume));
        };
        Stagehand stagehand = new Stagehand(settings, sounds, System::nanoTime);
        Catalog catalog = context.get(Catalog.class);

        Playing playing = new Playing(
                context.get(Desk.class),
                stagehand,
                new Playing.Means(
                        catalog::find,
                        ui,
                        display::timerExec,
                        System::nanoTime,
                        context.get(Scheduler.class).cores(),
                        failure -> AnalysisSetUp.explain(Problems.explain(failure), failure)));
        Signal redrawn = context.get(Layers.class).redrawn();
        playing.frames().listen(redrawn::fire);
        playing.changed().listen(redrawn::fire);
        context.set(Playing.class, playing);
        Network network = new Network(context.get(Desk.class), playing, context.get(Notices.class));
        network.changed().listen(redrawn::fire);
        context.set(Network.class, network);
        context.set(Jukebox.class, new Jukebox(settings, new Tracks("ffmpeg"), Speaker.SYSTEM, ui));
    }
}
