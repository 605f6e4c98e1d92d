package fivefold.session.files;

import static java.util.Objects.requireNonNullElse;

import fivefold.game.text.Messages;
import fivefold.session.tasks.Scheduler;
import fivefold.session.tasks.Task;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The records that come with Fivefold. One that has a translation, in a folder named for the language, is shown in that. */
public final class Samples {
    private static final Messages TEXT = Messages.of(Samples.class);

    private final Path folder;
    private final Path translations;
    private final Task<List<Path>> listing;
    private final Task<List<Path>> course;

    public Samples(Path folder, Scheduler scheduler) {
        this.folder = folder;
        this.translations = folder.resolve(Locale.getDefault().getLanguage());
        this.listing = scheduler.start("samples", progress -> read(folder));
        this.course = scheduler.start("samples", progress -> readCourse());
    }

    public Path folder() {
        return folder;
    }

    /** The samples, by name; none in the moment before their folder has been read. */
    public List<Path> list() {
        return requireNonNullElse(listing.poll(), List.of());
    }

    public Path puzzles() {
        return folder.resolve("puzzles.json");
    }

    /** The lessons of the beginner's course, in order. */
    public List<Path> course() {
        return requireNonNullElse(course.poll(), List.of());
    }

    /** The same from the disk, and so not for the UI thread. */
    public List<Path> readCourse() {
        return read(folder.resolve("course"));
    }

    /** The same in every language. A lesson's results are kept under it. */
    public static String nameOf(Path sample) {
        return Formats.baseName(String.valueOf(sample.getFileName()));
    }

    /** The name of a sample or a lesson in a menu. */
    public static String titleOf(Path sample) {
        String name = nameOf(sample);
        return TEXT.has("sample." + name) ? TEXT.get("sample." + name) : name;
    }

    /** What the very first start shows. */
    public Path welcome() {
        return translated(folder.resolve("welcome.json"));
    }

    private Path translated(Path sample) {
        Path translation = translations.resolve(folder.relativize(sample));
        return Files.exists(translation) ? translation : sample;
    }

    private List<Path> read(Path within) {
        try (Stream<Path> files = Files.list(within)) {
            return files.filter(file -> file.toString().endsWith(".json"))
                    .sorted()
                    .map(this::translated)
                    .toList();
        } catch (IOException missing) {
            // An installation may leave the samples out.
            return List.of();
        }
    }
}
