package fivefold.records.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Finds files whose names are not in the locale's encoding, as after unpacking an archive from Windows. Java hands such
 * a name over with replacement characters, and only a listing of its folder gives the true bytes back.
 */
public final class ForeignNames {
    private static final String REPLACEMENT = "\uFFFD";

    private ForeignNames() {}

    /** The one file that reads like this path, or else the path itself. */
    public static Path resolve(Path path) {
        if (!path.toString().contains(REPLACEMENT) || Files.exists(path)) {
            return path;
        }
        Path absolute = path.toAbsolutePath();
        Path found = Objects.requireNonNull(absolute.getRoot());
        for (Path name : absolute) {
            found = name.toString().contains(REPLACEMENT) ? within(found, name) : found.resolve(name);
        }
        return found;
    }

    private static Path within(Path folder, Path name) {
        try (Stream<Path> entries = Files.list(folder)) {
            List<Path> alike = entries.filter(entry -> name.toString().equals(String.valueOf(entry.getFileName())))
                    .toList();
            return alike.size() == 1 ? alike.get(0) : folder.resolve(name);
        } catch (IOException | UncheckedIOException unlisted) {
            // Opening the file will say why.
            return folder.resolve(name);
        }
    }
}
