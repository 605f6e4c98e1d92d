package fivefold.workbench.files;

import fivefold.game.opening.Opening;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** The records that come with Fivefold. */
public final class Samples {
    private final Path folder;
    private final CompletableFuture<List<Path>> listing;
    private final CompletableFuture<List<Path>> course;

    public Samples(Path folder) {
        this.folder = folder;
        this.listing = CompletableFuture.supplyAsync(() -> read(folder));
        this.course = CompletableFuture.supplyAsync(() -> read(folder.resolve("course")));
    }

    /** The samples, by name; none in the moment before their folder has been read. */
    public List<Path> list() {
        return listing.getNow(List.of());
    }

    public Path studyOf(Opening opening) {
        return folder.resolve("openings").resolve(opening.fileName());
    }

    public Path puzzles() {
        return folder.resolve("puzzles.json");
    }

    /** The lessons of the beginner's course, in order. */
    public List<Path> course() {
        return course.getNow(List.of());
    }

    /** What the very first start shows. */
    Path welcome() {
        return folder.resolve("welcome.json");
    }

    private static List<Path> read(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".json"))
                    .sorted()
                    .toList();
        } catch (IOException missing) {
            // An installation may leave the samples out.
            return List.of();
        }
    }
}
