package fivefold.launcher;

import java.util.List;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.wiring.BundleWiring;

/**
 * Loads the window's classes on another core while Eclipse starts, which would otherwise spend a third of its time on
 * that. No class is initialised, so the order cannot matter to anything but speed.
 */
final class ClassPreloader implements AutoCloseable {
    /** The beginnings of package names, in the order in which the start needs them. It uses most classes of each. */
    private static final List<String> PACKAGES = List.of(
            "org.eclipse.swt.widgets",
            "org.eclipse.e4.ui.model",
            "fivefold.session",
            "org.eclipse.emf.ecore.xmi",
            "fivefold.workbench",
            "org.eclipse.e4.ui.workbench.renderers",
            "org.eclipse.e4.ui.css",
            "org.eclipse.swt.custom",
            "org.eclipse.swt.graphics",
            "org.eclipse.swt.accessibility",
            "org.eclipse.jface.action",
            "fivefold.scene",
            "org.eclipse.jface.dialogs");

    private final Thread thread;
    private volatile boolean closed;

    ClassPreloader(BundleContext framework) {
        List<Bundle> bundles = List.of(framework.getBundles());
        thread = new Thread(() -> loadAll(bundles), "class-preloader");
        thread.setDaemon(true);
        if (Runtime.getRuntime().availableProcessors() > 1) {
            thread.start();
        }
    }

    /** A class that was loaded while the framework stops would be logged as an error. */
    @Override
    public void close() {
        closed = true;
        try {
            thread.join();
        } catch (InterruptedException hurried) {
            Thread.currentThread().interrupt();
        }
    }

    private void loadAll(List<Bundle> bundles) {
        for (String prefix : PACKAGES) {
            for (Bundle bundle : bundles) {
                String name = bundle.getSymbolicName();
                BundleWiring wiring = bundle.adapt(BundleWiring.class);
                if (wiring != null && (prefix.startsWith(name) || name.startsWith(prefix))) {
                    load(wiring, prefix.replace('.', '/'));
                }
            }
        }
    }

    private void load(BundleWiring wiring, String folder) {
        int own = BundleWiring.LISTRESOURCES_LOCAL | BundleWiring.LISTRESOURCES_RECURSE;
        for (String file : wiring.listResources(folder, "*.class", own)) {
            if (closed) {
                return;
            }
            String name = file.substring(0, file.lastIndexOf('.')).replace('/', '.');
            try {
                // Asking for its members has a class verified too.
                var unused = Class.forName(name, false, wiring.getClassLoader()).getConstructors();
            } catch (ClassNotFoundException | LinkageError unusable) {
                // It needs an optional bundle, so the window never loads it.
            }
        }
    }
}
