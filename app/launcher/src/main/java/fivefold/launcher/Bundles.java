package fivefold.launcher;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.FrameworkWiring;

/** Puts jars into a running framework and starts them. A faulty plug-in costs a warning; the rest go on. */
final class Bundles {
    /** These serve the others, and nothing loads a class of theirs that would wake them. */
    private static final List<String> EAGER =
            List.of("org.apache.felix.scr", "org.eclipse.equinox.event", "org.eclipse.core.runtime");

    private final BundleContext framework;
    private final Consumer<String> warnings;
    private final List<Bundle> own = new ArrayList<>();
    private final Map<Path, Bundle> plugins = new LinkedHashMap<>();

    Bundles(BundleContext framework, Consumer<String> warnings) {
        this.framework = framework;
        this.warnings = warnings;
    }

    void install(List<Path> jars) throws BundleException {
        for (Path jar : jars) {
            own.add(install(jar));
        }
    }

    /** Makes the classes of these jars available, but does not start them. */
    void installDormant(List<Path> jars) throws BundleException {
        for (Path jar : jars) {
            install(jar);
        }
    }

    void installPlugins(List<Path> jars) {
        for (Path jar : jars) {
            try {
                Bundle plugin = install(jar);
                plugins.put(jar, plugin);
                if (plugin.getSymbolicName() == null) {
                    warnings.accept(Text.get("plugin.notBundle", jar));
                }
            } catch (BundleException fault) {
                warnings.accept(Text.get("plugin.failed", jar, Text.causeOf(fault)));
            }
        }
    }

    /** Resolves what it can, and says whether every plug-in has what it needs. */
    boolean resolve() {
        FrameworkWiring wiring = framework.getBundle().adapt(FrameworkWiring.class);
        wiring.resolveBundles(null);
        return plugins.values().stream().noneMatch(plugin -> plugin.getState() == Bundle.INSTALLED);
    }

    void start() throws BundleException {
        for (Bundle bundle : own) {
            if (!EAGER.contains(bundle.getSymbolicName())) {
                startOnDemand(bundle);
            }
        }
        for (String name : EAGER) {
            for (Bundle bundle : own) {
                if (name.equals(bundle.getSymbolicName())) {
                    bundle.start(Bundle.START_TRANSIENT);
                }
            }
        }
        plugins.forEach(this::startPlugin);
    }

    private void startPlugin(Path jar, Bundle plugin) {
        try {
            startOnDemand(plugin);
        } catch (BundleException fault) {
            warnings.accept(Text.get("plugin.failed", jar, Text.causeOf(fault)));
        }
    }

    /** A transient start leaves the cache as it is. */
    private static void startOnDemand(Bundle bundle) throws BundleException {
        if ((bundle.adapt(BundleRevision.class).getTypes() & BundleRevision.TYPE_FRAGMENT) == 0) {
            bundle.start(Bundle.START_TRANSIENT | Bundle.START_ACTIVATION_POLICY);
        }
    }

    private Bundle install(Path jar) throws BundleException {
        String location = "reference:" + jar.toUri().toASCIIString();
        Bundle cached = framework.getBundle(location);
        return cached != null ? cached : framework.installBundle(location);
    }
}
