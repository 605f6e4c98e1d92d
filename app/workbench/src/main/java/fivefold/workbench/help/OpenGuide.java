package fivefold.workbench.help;

import fivefold.session.help.PageAddress;
import fivefold.session.tasks.Scheduler;
import java.nio.file.Path;
import org.eclipse.e4.core.di.annotations.Execute;
import org.jspecify.annotations.Nullable;

/** The Help menu's command. There is only one guide window, which comes to the front if it is open. */
public final class OpenGuide {
    private @Nullable GuideWindow window;

    @Execute
    void run(Scheduler scheduler) {
        if (window == null || window.getShell() == null) {
            PageAddress contents = PageAddress.ofGuide(Path.of(System.getProperty("fivefold.install")));
            window = new GuideWindow(contents, scheduler.latestQuery());
            window.open();
        }
        window.getShell().setMinimized(false);
        window.getShell().forceActive();
    }
}
