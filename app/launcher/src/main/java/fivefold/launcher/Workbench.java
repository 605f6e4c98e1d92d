package fivefold.launcher;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.eclipse.core.runtime.adaptor.EclipseStarter;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;

/** Runs the Eclipse 4 application on the calling thread. */
final class Workbench {
    private final Folders folders;
    private final Consumer<String> warnings;

    Workbench(Folders folders, Consumer<String> warnings) {
        this.folders = folders;
        this.warnings = warnings;
    }

    /**
     * Returns the exit status when the window has closed.
     *
     * @param laterStarts waits for the next later start and gives its files; null if none will come here
     */
    int open(List<Path> files, @Nullable Callable<List<Path>> laterStarts) throws Exception {
        StartWarmUp.begin();
        folders.publish();
        System.setProperty(
                "fivefold.open",
                files.stream()
                        .map(file -> file.toAbsolutePath().toUri().toString())
                        .collect(joining("\n")));
        // Icons are drawn with Java 2D, which must not open a second connection to the desktop.
        System.setProperty("java.awt.headless", "true");
        // SWT's usual light grey would make a disabled icon the brightest in a dark theme.
        System.setProperty("org.eclipse.swt.image.disablement", "desaturated");
        List<Path> jars = folders.bundles();

        try (BundleCache cache = BundleCache.claim(folders.cache().resolve("window"), jars)) {
            EclipseStarter.setInitialProperties(settings(cache));
            Object status;
            try {
                BundleContext framework = EclipseStarter.startup(new String[0], null);
                if (laterStarts != null) {
                    framework.registerService(
                            Callable.class.getName(),
                            laterStarts,
                            FrameworkUtil.asDictionary(Map.of("fivefold.service", "later-starts")));
                }
                Bundles.start(framework, jars, List.of());
                ClassPreloader preloader = new ClassPreloader(framework);
                try (preloader) {
                    status = EclipseStarter.run(null);
                }
            } finally {
                EclipseStarter.shutdown();
            }
            cache.seal();
            return status instanceof Integer code ? code : 0;
        }
    }

    private Map<String, String> settings(BundleCache cache) throws IOException {
        Path workspace = folders.workspace();
        if (!FrameworkSettings.canUse(workspace)) {
            warnings.accept(Text.get("workspace.unusable", workspace));
            workspace = cache.folder().resolve("workspace");
        }
        Map<String, String> settings = FrameworkSettings.of(folders, cache);
        settings.put("osgi.instance.area", FrameworkSettings.area(workspace));
        settings.put("eclipse.product", "fivefold.workbench.product");
        return settings;
    }
}
