package fivefold.workbench.shell;

import fivefold.engine.threads.Daemons;
import fivefold.workbench.ui.Problems;
import fivefold.workbench.ui.Widgets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.eclipse.swt.widgets.Display;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;

/** Receives the files of a {@code fivefold FILE} that is run while this window is open. */
final class LaterStarts {
    private static final String FROM_LAUNCHER = "(fivefold.service=later-starts)";

    private final Thread receiver;

    /** {@code open} runs on the UI thread, for each later start. */
    LaterStarts(BundleContext bundle, Display display, Consumer<List<Path>> open) {
        receiver = Daemons.of(
                () -> receive(bundle, files -> Widgets.post(display, () -> open.accept(files))), "Later starts");
    }

    void start() {
        receiver.start();
    }

    /** From now on a later start waits for this window to go, and opens its own. */
    void stop() {
        receiver.interrupt();
    }

    /** The service has a type of the JDK's, because no other is the same inside the framework and out. */
    @SuppressWarnings("unchecked")
    private static void receive(BundleContext bundle, Consumer<List<Path>> received) {
        try {
            ServiceReference<?>[] found = bundle.getServiceReferences(Callable.class.getName(), FROM_LAUNCHER);
            Callable<List<Path>> next = found == null ? null : (Callable<List<Path>>) bundle.getService(found[0]);
            while (next != null) {
                received.accept(next.call());
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        } catch (Exception failure) {
            Problems.log("Later starts cannot hand over their files", failure);
        }
    }
}
