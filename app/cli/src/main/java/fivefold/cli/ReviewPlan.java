package fivefold.cli;

import static java.util.Objects.requireNonNull;

import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.files.Listing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists the files to review, and gives each a place for its results that is no input and no other's place. */
final class ReviewPlan {
    private static final Messages TEXT = Messages.of(ReviewPlan.class);

    /** Tells a result from the game beside it. */
    private static final String BESIDE = ".review";

    private final StudyFiles studies;
    private final @Nullable Path out;
    private final boolean html;

    /** Each file, with its path below the folder that was named. */
    private final Map<Path, Path> inputs = new LinkedHashMap<>();

    private final Set<Path> taken = new HashSet<>();

    ReviewPlan(StudyFiles studies, @Nullable Path out, boolean html) {
        this.studies = studies;
        this.out = out;
        this.html = html;
    }

    List<ReviewTask> tasksFor(List<Path> named) throws RecordException {
        boolean toFolder = out != null
                && (Files.isDirectory(out) || !String.valueOf(out.getFileName()).matches(".+\\.\\p{Alpha}\\w{1,3}"));
        if (html && !toFolder) {
            throw new UsageException(TEXT.get("review.htmlNeedsFolder"));
        }
        for (Path path : named) {
            collect(path);
        }
        if (inputs.isEmpty()) {
            throw new RecordException(TEXT.get("review.noFiles", named.get(0)));
        }
        if (out == null) {
            return inputs.keySet().stream()
                    .map(input -> new ReviewTask(input, null, null))
                    .toList();
        }
        return toFolder
                ? inputs.keySet().stream().map(input -> inFolder(input, out)).toList()
                : List.of(single(out));
    }

    /** Passes over the results of earlier runs. */
    private void collect(Path path) {
        if (!Files.isDirectory(path)) {
            add(path, Objects.requireNonNullElse(path.getFileName(), path));
            return;
        }
        Path results = out == null || real(path).startsWith(real(out)) ? null : real(out);
        Predicate<Path> wanted = file -> studies.isNamedAsRecord(file)
                && !file.toString().endsWith(BESIDE + ".json")
                && (results == null || !file.startsWith(results) || file.equals(results));
        Listing.of(path, wanted).forEach(file -> add(file, path.relativize(file)));
    }

    private void add(Path input, Path below) {
        if (taken.add(real(input))) {
            inputs.put(input, below);
        }
    }

    private ReviewTask single(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        boolean isRecord = name.endsWith(".json");
        if (!isRecord && !name.endsWith(".html") && !name.endsWith(".htm")) {
            throw new UsageException(TEXT.get("review.extension"));
        }
        if (inputs.size() > 1 || taken.contains(real(file))) {
            throw new UsageException(TEXT.get(inputs.size() > 1 ? "review.needsFolder" : "review.isInput", file));
        }
        return new ReviewTask(inputs.keySet().iterator().next(), isRecord ? file : null, isRecord ? null : file);
    }

    private ReviewTask inFolder(Path input, Path folder) {
        Path mirrored = folder.resolve(requireNonNull(inputs.get(input)));
        String name = String.valueOf(mirrored.getFileName());
        String base = name.replaceFirst("(?<=.)\\.\\w+$", "");
        String suffix = real(mirrored).equals(real(input)) ? BESIDE : "";
        Stream<String> numbered = IntStream.iterate(2, number -> number + 1).mapToObj(number -> base + "-" + number);
        String stem = Stream.concat(
                        Stream.of(base, name.toLowerCase(Locale.ROOT).endsWith(".json") ? base : name), numbered)
                .map(candidate -> candidate + suffix)
                .filter(candidate -> !taken.contains(real(mirrored.resolveSibling(candidate + ".html"))))
                .filter(candidate -> taken.add(real(mirrored.resolveSibling(candidate + ".json"))))
                .findFirst()
                .orElseThrow();
        return new ReviewTask(
                input, mirrored.resolveSibling(stem + ".json"), html ? mirrored.resolveSibling(stem + ".html") : null);
    }

    /** The same for every way to name a file, whether or not it exists yet. */
    private static Path real(Path path) {
        Path absolute = path.toAbsolutePath();
        try {
            return absolute.toRealPath();
        } catch (IOException missing) {
            Path folder = absolute.getParent();
            return folder == null
                    ? absolute
                    : real(folder).resolve(absolute.getFileName()).normalize();
        }
    }
}
