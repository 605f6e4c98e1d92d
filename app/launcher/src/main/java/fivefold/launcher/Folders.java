package fivefold.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Where the program and the user's files are.
 *
 * @param install the product folder, which is only read
 * @param home settings, layout, plug-ins, caches and the log; it may be missing or read-only
 */
record Folders(Path install, Path home) {
    private static final int CACHE_BYTES = 4 << 20;

    Folders {
        install = install.toAbsolutePath();
        home = home.toAbsolutePath();
    }

    /** {@code FIVEFOLD_HOME}, or else the folder in which this platform's programs keep their data. */
    static Path homeFor(String osName, Path userHome, Map<String, String> environment) {
        String chosen = environment.getOrDefault("FIVEFOLD_HOME", "");
        if (!chosen.isEmpty()) {
            return Path.of(chosen);
        }
        if (osName.startsWith("Mac")) {
            return userHome.resolve("Library/Application Support/Fivefold");
        }
        if (osName.startsWith("Windows")) {
            return absoluteOr(environment.getOrDefault("APPDATA", ""), userHome.resolve("AppData/Roaming"))
                    .resolve("Fivefold");
        }
        Path user = absoluteOr(environment.getOrDefault("HOME", ""), userHome);
        return absoluteOr(environment.getOrDefault("XDG_DATA_HOME", ""), user.resolve(".local/share"))
                .resolve("fivefold");
    }

    private static Path absoluteOr(String setting, Path fallback) {
        return Path.of(setting).isAbsolute() ? Path.of(setting) : fallback;
    }

    List<Path> bundles() throws IOException {
        return jarsIn(install.resolve("bundles"));
    }

    boolean hasPlugins() {
        String[] names = home.resolve("plugins").toFile().list();
        return names != null && names.length > 0;
    }

    Path workspace() {
        return home.resolve("workspace");
    }

    Path cache() {
        return home.resolve("cache");
    }

    /** Eclipse moves its log here as soon as it has a workspace, so everything is logged here from the start. */
    Path log() {
        return workspace().resolve(".metadata/.log");
    }

    /** Whether the home folder lacks room for a cache. It tries, because free space says nothing of quotas. */
    boolean isFull() {
        if (!makeWritable(home)) {
            return false;
        }
        Path probe = home.resolve("probe.tmp");
        try {
            try {
                Files.write(probe, new byte[CACHE_BYTES]);
            } finally {
                Files.deleteIfExists(probe);
            }
            return false;
        } catch (IOException noRoom) {
            return true;
        }
    }

    /** Tells the bundles where both folders are. */
    void publish() {
        System.setProperty("fivefold.install", install.toString());
        System.setProperty("fivefold.home", home.toString());
    }

    /** Whether the folder's disk can take a cache. One that does not tell its size is taken to. */
    static boolean hasRoom(Path folder) {
        return folder.toFile().getUsableSpace() >= CACHE_BYTES
                || folder.toFile().getTotalSpace() == 0;
    }

    /** Creates a folder if need be, and says whether files can be made in it. */
    static boolean makeWritable(Path folder) {
        try {
            if (!Files.isWritable(Files.isDirectory(folder) ? folder : Files.createDirectories(folder))) {
                // A share's server may allow what this machine's reading of the permissions denies.
                Files.delete(Files.createTempFile(folder, "probe", ".tmp"));
            }
            return true;
        } catch (IOException refused) {
            return false;
        }
    }

    private static List<Path> jarsIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".jar") && Files.isRegularFile(file))
                    .sorted()
                    .toList();
        }
    }
}
