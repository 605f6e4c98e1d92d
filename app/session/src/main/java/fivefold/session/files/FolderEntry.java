package fivefold.session.files;

import fivefold.game.text.Folding;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.files.Listing;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A record or a folder in the listing.
 *
 * @param modified so that a file that changes is another entry, and gets another thumbnail
 */
public record FolderEntry(Path path, boolean isFolder, long bytes, FileTime modified) {
    /** Past this many the rest are left out, and the view says so. */
    public static final int MOST = 20_000;

    private static final Messages TEXT = Messages.of(FolderEntry.class);
    private static final java.util.regex.Pattern NUMBER = java.util.regex.Pattern.compile("\\d{1,18}");

    public String name() {
        return String.valueOf(path.getFileName());
    }

    /** Folders first, then by name, with game2 before game10. Hidden files are left out. */
    public static List<FolderEntry> list(Path folder, Predicate<Path> isRecord) throws RecordException {
        record Keyed(String key, FolderEntry entry) {}
        try (Stream<Path> files = Files.list(folder)) {
            return files.flatMap(file -> look(file).stream())
                    .filter(entry -> !Listing.isHidden(entry.path) && (entry.isFolder || isRecord.test(entry.path)))
                    .limit(MOST)
                    .map(entry -> new Keyed((entry.isFolder ? "0" : "1") + sortKey(entry.name()), entry))
                    .sorted(Comparator.comparing(Keyed::key))
                    .map(Keyed::entry)
                    .toList();
        } catch (IOException | UncheckedIOException unreadable) {
            throw new RecordException(TEXT.get("unreadable", folder));
        }
    }

    private static Optional<FolderEntry> look(Path file) {
        try {
            BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
            return facts.isDirectory()
                    ? Optional.of(new FolderEntry(file, true, 0, FileTime.fromMillis(0)))
                    : Optional.of(new FolderEntry(file, false, facts.size(), facts.lastModifiedTime()))
                            .filter(entry -> facts.isRegularFile());
        } catch (IOException brokenLink) {
            return Optional.empty();
        }
    }

    private static String sortKey(String name) {
        return NUMBER.matcher(Folding.of(name))
                .replaceAll(number -> "0".repeat(18 - number.group().length()) + number.group());
    }
}
