package fivefold.session.files;

import fivefold.session.settings.Settings;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files last opened or saved, newest first. */
public final class RecentFiles {
    private static final String KEY = "recent";
    private static final int MOST = 10;

    private final Settings settings;

    public RecentFiles(Settings settings) {
        this.settings = settings;
    }

    public List<Path> list() {
        return settings.list(KEY).stream().flatMap(RecentFiles::parse).toList();
    }

    public void add(Path file) {
        store(Stream.concat(Stream.of(file), list().stream()).distinct().limit(MOST));
    }

    /** Where a file dialog starts; null for the system's choice. */
    public @Nullable String folder() {
        return list().stream()
                .map(file -> String.valueOf(file.getParent()))
                .findFirst()
                .orElse(null);
    }

    /** Nothing, for text that a damaged settings file has made no path. */
    public static Stream<Path> parse(String text) {
        try {
            return Stream.of(Path.of(text)).filter(Path::isAbsolute);
        } catch (InvalidPathException damaged) {
            return Stream.empty();
        }
    }

    private void store(Stream<Path> files) {
        settings.setList(KEY, files.map(Path::toString).toList());
    }
}
