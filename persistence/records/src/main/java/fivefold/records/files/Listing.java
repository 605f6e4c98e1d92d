package fivefold.records.files;

import fivefold.study.library.TreeWalk;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Finds files in a folder and below it. */
public final class Listing extends SimpleFileVisitor<Path> {
    private final Path top;
    private final Predicate<Path> wanted;
    private final List<Path> found = new ArrayList<>();

    private Listing(Path top, Predicate<Path> wanted) {
        this.top = top;
        this.wanted = wanted;
    }

    /**
     * The wanted files that are not hidden, sorted; a path that is no folder stands for itself. What cannot be listed
     * is included, so that reading it fails with the usual message.
     */
    public static List<Path> of(Path path, Predicate<Path> wanted) {
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        try {
            Listing listing = new Listing(path.toRealPath(), wanted);
            Files.walkFileTree(listing.top, listing);
            return listing.found.stream()
                    .sorted()
                    .map(file -> path.resolve(listing.top.relativize(file)))
                    .toList();
        } catch (IOException unlistable) {
            return List.of(path);
        }
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
        TreeWalk.stopIfInterrupted();
        return isHidden(folder) && !folder.equals(top) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        if (!isHidden(file) && wanted.test(file)) {
            found.add(file);
        }
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) {
        if (!isHidden(file) || file.equals(top)) {
            found.add(file);
        }
        return FileVisitResult.CONTINUE;
    }

    /** Windows hides by an attribute, as it does the recycle bin of each drive. */
    public static boolean isHidden(Path path) {
        return String.valueOf(path.getFileName()).startsWith(".")
                || path.toFile().isHidden();
    }
}
