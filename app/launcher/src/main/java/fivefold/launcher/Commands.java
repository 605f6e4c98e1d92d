package fivefold.launcher;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.eclipse.osgi.launch.Equinox;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.launch.Framework;

/** Runs a command on Equinox without the window's bundles. */
final class Commands {
    private static final List<String> WINDOW_JARS = List.of(
            "org.eclipse.",
            "fivefold.workbench",
            "fivefold.session",
            "fivefold.batik",
            "commonmark",
            "jakarta.",
            "jna",
            "jsvg",
            "jlayer");
    private static final long STOP_TIMEOUT_MILLIS = 5_000;

    private final Folders folders;

    Commands(Folders folders) {
        this.folders = folders;
    }

    /** Returns the exit status, or nothing if the first argument is no command but the name of a file. */
    OptionalInt run(List<String> arguments)
            throws IOException, BundleException, InvalidSyntaxException, InterruptedException, LaunchException {
        folders.publish();
        List<Path> jars = folders.bundles();

        try (BundleCache cache = BundleCache.claim(folders.cache().resolve("commands"), jars)) {
            Framework framework = new Equinox(FrameworkSettings.of(folders, cache));
            OptionalInt status;
            try {
                framework.start();
                startBundles(framework.getBundleContext(), jars);
                status = commandLine(framework.getBundleContext()).apply(arguments);
            } finally {
                framework.stop();
                framework.waitForStop(STOP_TIMEOUT_MILLIS);
            }
            if (framework.getState() == Framework.RESOLVED) {
                cache.seal();
            }
            return status;
        }
    }

    private void startBundles(BundleContext framework, List<Path> jars) throws BundleException {
        boolean withPlugins = folders.hasPlugins();
        Map<Boolean, List<Path>> forWindow = jars.stream().collect(Collectors.partitioningBy(Commands::isForWindow));
        // A plug-in with an engine may bring a view too, and then it links to the window's bundles.
        Bundles.start(
                framework,
                forWindow.getOrDefault(false, List.of()),
                forWindow.getOrDefault(true, List.of()).stream()
                        .filter(jar -> withPlugins)
                        .toList());
    }

    private static boolean isForWindow(Path jar) {
        return WINDOW_JARS.stream().anyMatch(jar.getFileName().toString()::startsWith);
    }

    /** The service has a type of the JDK's, because no other is the same inside the framework and out. */
    @SuppressWarnings("unchecked")
    private Function<List<String>, OptionalInt> commandLine(BundleContext framework)
            throws InvalidSyntaxException, LaunchException {
        ServiceReference<?>[] found =
                framework.getServiceReferences(Function.class.getName(), "(fivefold.service=commands)");
        Object service = found == null ? null : framework.getService(found[0]);
        if (service == null) {
            throw new LaunchException(Text.get("commands.missing", folders.install(), folders.log()));
        }
        return (Function<List<String>, OptionalInt>) service;
    }
}
