package fivefold.launcher;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** The Equinox properties that the window and the commands share. */
final class FrameworkSettings {
    private FrameworkSettings() {}

    static Map<String, String> of(Folders folders, BundleCache cache) throws IOException {
        // Looking for this file where there is none, Equinox trips over a % in the path.
        cache.folder().resolve("config.ini").toFile().createNewFile();

        Map<String, String> settings = new HashMap<>();
        // The cache names jars relative to this folder. Only from the root does that survive links and odd names.
        settings.put("osgi.install.area", area(requireNonNull(folders.install().getRoot())));
        settings.put("osgi.configuration.area", area(cache.folder()));
        settings.put("osgi.logfile", Log.fileFor(folders, cache.folder()).toString());
        settings.put("eclipse.log.level", "WARNING");
        settings.put("eclipse.log.backup.max", "1");
        // The cache is ours alone, and windows share the workspace on purpose.
        settings.put("osgi.locking", "none");
        // The engine loads this module when it first needs it, too late for Equinox to offer it as a package.
        settings.put("org.osgi.framework.bootdelegation", "jdk.incubator.vector");
        // SLF4J, which JmDNS and Jetty log to, asks for a provider. It is given its own, which says nothing.
        settings.put(
                "org.osgi.framework.system.capabilities.extra",
                "osgi.extender;osgi.extender=osgi.serviceloader.processor;version:Version=1.0,"
                        + "osgi.serviceloader;osgi.serviceloader=org.slf4j.spi.SLF4JServiceProvider");
        System.setProperty("slf4j.provider", "org.slf4j.helpers.NOP_FallbackServiceProvider");
        System.setProperty("slf4j.internal.verbosity", "ERROR");
        return settings;
    }

    static String area(Path folder) {
        return folder.toUri().toString();
    }

    /** Whether Equinox can keep files here. It holds folders as unescaped URLs, whose path ends at # or ?. */
    static boolean canUse(Path folder) {
        String path = folder.toString();
        return !path.contains("#") && !path.contains("?") && Folders.makeWritable(folder) && Folders.hasRoom(folder);
    }
}
