package fivefold.session.plugins;

import fivefold.plugins.PluginHost;
import fivefold.session.events.Signal;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import org.osgi.framework.BundleContext;

/** The plug-in host for the UI thread: when its lists have changed, and which faults the user has yet to see. */
public final class Extensions {
    private final Signal changed = new Signal();
    private final Set<String> faults = new LinkedHashSet<>();
    private final PluginHost host;

    public Extensions(BundleContext framework, Path folder, Executor ui) {
        host = new PluginHost(
                framework,
                folder,
                fault -> ui.execute(() -> {
                    faults.add(fault);
                    changed.fire();
                }));
        host.onChange(() -> changed.fireOn(ui));
    }

    public PluginHost host() {
        return host;
    }

    public Signal changed() {
        return changed;
    }

    public List<String> faults() {
        return List.copyOf(faults);
    }

    public void dismissFaults() {
        faults.clear();
        changed.fire();
    }
}
