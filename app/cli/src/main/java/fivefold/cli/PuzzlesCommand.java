package fivefold.cli;

import static java.util.Objects.requireNonNull;

import fivefold.coach.puzzles.Puzzle;
import fivefold.coach.puzzles.PuzzleCollection;
import fivefold.coach.puzzles.PuzzleFinder;
import fivefold.coach.puzzles.PuzzleSet;
import fivefold.coach.puzzles.PuzzleTheme;
import fivefold.coach.puzzles.ThemeMiner;
import fivefold.game.study.Chapter;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.files.RecordFiles;
import fivefold.reports.pages.Worksheet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Makes a graded set of proven puzzles, from set positions or from whole games, as a record or as a worksheet. */
@Command(name = "puzzles", sortOptions = false)
final class PuzzlesCommand implements CliCommand {
    private static final Messages TEXT = Messages.of(PuzzlesCommand.class);

    private final StudyFiles studies;
    private final Console console;

    @Parameters(
            arity = "0..*",
            paramLabel = "FILE",
            descriptionKey = "puzzles.files",
            parameterConsumer = FileArguments.class)
    private List<Path> files = new ArrayList<>();

    @Option(names = "--out", required = true, paramLabel = "FILE", descriptionKey = "puzzles.out")
    private @Nullable Path out;

    @Option(names = "--theme", paramLabel = "THEME", descriptionKey = "puzzles.theme")
    private @Nullable PuzzleTheme theme;

    @Option(names = "--level", paramLabel = "LEVEL", descriptionKey = "puzzles.level")
    private Puzzle.@Nullable Level level;

    @Option(
            names = "--count",
            paramLabel = "N",
            converter = OptionValues.Positive.class,
            descriptionKey = "puzzles.count")
    private int count = Integer.MAX_VALUE;

    @Option(names = "--each", paramLabel = "N", converter = OptionValues.Positive.class)
    private int each = Integer.MAX_VALUE;

    @Option(names = "--mine")
    private boolean mining;

    @Option(names = "--mine-themes", paramLabel = "N", converter = OptionValues.Positive.class)
    private @Nullable Integer ofATheme;

    @Mixin
    private final FileOptions options = new FileOptions();

    PuzzlesCommand(StudyFiles studies, Console console) {
        this.studies = studies;
        this.console = console;
    }

    @Override
    public ExitStatus run() throws RecordException, IOException {
        Path target = requireNonNull(out);
        if (files.isEmpty() && isMining()) {
            throw new UsageException(TEXT.get("puzzles.noGames"));
        }
        PuzzleCollection chosen;
        if (LessonCommand.isPage(target)) {
            RecordFiles.checkWritable(target);
            chosen = collect(target, found -> {});
            studies.write(Worksheet.of(chosen.problems(), PuzzleCollection.titleOf(theme, level)), target);
        } else {
            try (Autosave autosave = new Autosave(studies.output(target), console)) {
                chosen = collect(target, found -> {
                    PuzzleCollection sofar = choose(found);
                    if (!sofar.puzzles().isEmpty()) {
                        autosave.update(sofar::study);
                    }
                });
                autosave.finish(chosen.study());
            }
        }
        console.print(TEXT.get(
                "puzzles.done",
                chosen.atLevel(Puzzle.Level.EASY).puzzles().size(),
                chosen.atLevel(Puzzle.Level.MEDIUM).puzzles().size(),
                chosen.atLevel(Puzzle.Level.HARD).puzzles().size(),
                target));
        return ExitStatus.DONE;
    }

    /** {@code progress} is told all the puzzles so far, whenever there is a new one. */
    private PuzzleCollection collect(Path target, Consumer<List<Puzzle>> progress) throws RecordException, IOException {
        PuzzleSet set = new PuzzleSet(each);
        if (files.isEmpty()) {
            Path shipped = Path.of(System.getProperty("fivefold.install", ""), "samples", "puzzles.json");
            PuzzleCollection.of(studies.read(shipped, options).study())
                    .withTheme(theme)
                    .puzzles()
                    .forEach(puzzle -> set.addOneOf(List.of(puzzle)));
        }
        // An input that is also the output has to be read before the first save.
        Study replaced = files.stream().anyMatch(file -> StudyFiles.isSameFile(file, target))
                ? studies.read(target, options).study()
                : null;
        for (Path file : files) {
            Study source = replaced != null && StudyFiles.isSameFile(file, target)
                    ? replaced
                    : studies.read(file, options).study();
            gather(file, source.chapters(), set, progress);
        }
        PuzzleCollection chosen = choose(set.puzzles());
        if (chosen.puzzles().isEmpty()) {
            boolean noneFound = set.puzzles().isEmpty() && !files.isEmpty();
            throw new RecordException(
                    TEXT.get(!noneFound ? "puzzles.noneChosen" : isMining() ? "puzzles.none" : "puzzles.noneSet"));
        }
        return chosen;
    }

    private void gather(Path file, List<Chapter> chapters, PuzzleSet set, Consumer<List<Puzzle>> progress) {
        ProgressMeter meter = new ProgressMeter(console, String.valueOf(file.getFileName()));
        PuzzleFinder finder = new PuzzleFinder(() -> false);
        int known = set.puzzles().size();
        for (int index = 0; index < chapters.size(); index++) {
            meter.report((double) index / chapters.size());
            Chapter chapter = chapters.get(index);
            if (ofATheme != null) {
                new ThemeMiner(finder, set, ofATheme).mine(chapter);
            } else if (!set.gather(List.of(chapter), mining, finder, share -> {})
                    .isEmpty()) {
                console.tell(TEXT.get("puzzles.unproven", file, index + 1, PuzzleFinder.whyLeftOut(chapter)));
            }
            List<Puzzle> found = set.puzzles();
            if (found.size() > known) {
                known = found.size();
                progress.accept(found);
            }
        }
    }

    private PuzzleCollection choose(List<Puzzle> found) {
        return new PuzzleCollection(PuzzleSet.graded(found))
                .withTheme(theme)
                .atLevel(level)
                .spread(count);
    }

    private boolean isMining() {
        return mining || ofATheme != null;
    }
}
