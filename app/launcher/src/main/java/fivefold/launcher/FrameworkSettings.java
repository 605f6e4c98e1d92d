package fivefold.launcher;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** The Equinox properties that the window and the commands share. */
final class FrameworkSettings {
    private FrameworkSettings() {}

    static Map<String, String> of(Folders folders, BundleCache cache) {
        Map<String, String> settings = new HashMap<>();
        settings.put("osgi.install.area", area(cache.folder()));
        settings.put("osgi.configuration.area", area(cache.folder()));
        settings.put("osgi.logfile", Log.fileFor(folders, cache.folder()).toString());
        settings.put("eclipse.log.level", "WARNING");
        settings.put("eclipse.log.backup.max", "1");
        // The cache is ours alone, and windows share the workspace on purpose.
        settings.put("osgi.locking", "none");
        return settings;
    }

    static String area(Path folder) {
        return folder.toUri().toString();
    }

    /** Whether Equinox can keep files here. It holds folders as unescaped URLs, whose path ends at # or ?. */
    static boolean canUse(Path folder) {
        String path = folder.toString();
        return !path.contains("#") && !path.contains("?") && Folders.makeWritable(folder);
    }
}
