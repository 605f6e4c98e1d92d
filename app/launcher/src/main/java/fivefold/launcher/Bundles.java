package fivefold.launcher;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.FrameworkWiring;

/** Puts Fivefold's jars into a running framework and starts them. */
final class Bundles {
    /** These serve the others, and nothing loads a class of theirs that would wake them. */
    private static final List<String> EAGER =
            List.of("org.apache.felix.scr", "org.eclipse.equinox.event", "org.eclipse.core.runtime");

    private Bundles() {}

    /** The classes of the {@code dormant} jars are there to be linked to, but those bundles are not started. */
    static void start(BundleContext framework, List<Path> jars, List<Path> dormant) throws BundleException {
        List<Bundle> bundles = install(framework, jars);
        install(framework, dormant);
        framework.getBundle().adapt(FrameworkWiring.class).resolveBundles(bundles);
        for (Bundle bundle : bundles) {
            boolean fragment = (bundle.adapt(BundleRevision.class).getTypes() & BundleRevision.TYPE_FRAGMENT) != 0;
            if (!fragment && !EAGER.contains(bundle.getSymbolicName())) {
                // A transient start leaves the cache as it is.
                bundle.start(Bundle.START_TRANSIENT | Bundle.START_ACTIVATION_POLICY);
            }
        }
        for (String name : EAGER) {
            for (Bundle bundle : bundles) {
                if (name.equals(bundle.getSymbolicName())) {
                    bundle.start(Bundle.START_TRANSIENT);
                }
            }
        }
    }

    private static List<Bundle> install(BundleContext framework, List<Path> jars) throws BundleException {
        List<Bundle> bundles = new ArrayList<>();
        for (Path jar : jars) {
            String location = "reference:" + jar.toUri().toASCIIString();
            Bundle cached = framework.getBundle(location);
            bundles.add(cached != null ? cached : framework.installBundle(location));
        }
        return bundles;
    }
}
