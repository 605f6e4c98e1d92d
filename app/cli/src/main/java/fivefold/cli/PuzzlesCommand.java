package fivefold.cli;

import static java.util.Objects.requireNonNull;

import fivefold.coach.puzzles.Puzzle;
import fivefold.coach.puzzles.PuzzleFinder;
import fivefold.coach.puzzles.PuzzleSet;
import fivefold.game.study.Chapter;
import fivefold.game.study.Extras;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Makes a graded set of proven puzzles, from set positions or from whole games. */
@Command(name = "puzzles", sortOptions = false)
final class PuzzlesCommand implements CliCommand {
    private static final Messages TEXT = Messages.of(PuzzlesCommand.class);

    private final StudyFiles studies;
    private final Console console;

    @Parameters(arity = "1..*", paramLabel = "FILE", descriptionKey = "puzzles.files")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--out", required = true, paramLabel = "FILE", descriptionKey = "puzzles.out")
    private @Nullable Path out;

    @Option(names = "--mine")
    private boolean mining;

    @Option(names = "--each", paramLabel = "N", converter = OptionValues.Positive.class)
    private int each = Integer.MAX_VALUE;

    @Mixin
    private final FileOptions options = new FileOptions();

    PuzzlesCommand(StudyFiles studies, Console console) {
        this.studies = studies;
        this.console = console;
    }

    @Override
    public ExitStatus run() throws RecordException, IOException {
        Path target = requireNonNull(out);
        OutputFile output = studies.output(target);
        // An input that is also the output has to be read before the first save.
        Study replaced = files.stream().anyMatch(file -> StudyFiles.isSameFile(file, target))
                ? studies.read(target, options).study()
                : null;
        PuzzleSet set = new PuzzleSet(each);
        try (Autosave autosave = new Autosave(output, console)) {
            for (Path file : files) {
                boolean read = replaced != null && StudyFiles.isSameFile(file, target);
                gather(
                        file,
                        read
                                ? requireNonNull(replaced)
                                : studies.read(file, options).study(),
                        set,
                        autosave);
            }
            if (set.puzzles().isEmpty()) {
                throw new RecordException(TEXT.get(mining ? "puzzles.none" : "puzzles.noneSet"));
            }
            autosave.finish(studyOf(set.graded()));
        }
        console.print(TEXT.get(
                "puzzles.done",
                set.count(Puzzle.Level.EASY),
                set.count(Puzzle.Level.MEDIUM),
                set.count(Puzzle.Level.HARD),
                target));
        return ExitStatus.DONE;
    }

    private void gather(Path file, Study source, PuzzleSet set, Autosave autosave) {
        ProgressMeter meter = new ProgressMeter(console, String.valueOf(file.getFileName()));
        PuzzleFinder finder = new PuzzleFinder(() -> false);
        List<Chapter> chapters = source.chapters();
        int known = set.puzzles().size();
        for (int index = 0; index < chapters.size(); index++) {
            meter.report((double) index / chapters.size());
            if (!set.gather(List.of(chapters.get(index)), mining, finder, share -> {})
                    .isEmpty()) {
                console.tell(TEXT.get("puzzles.unproven", file, index + 1));
            }
            if (set.puzzles().size() > known) {
                List<Puzzle> found = set.puzzles();
                known = found.size();
                autosave.update(() -> studyOf(PuzzleSet.graded(found)));
            }
        }
    }

    private static Study studyOf(List<Puzzle> puzzles) {
        return new Study(puzzles.stream().map(Puzzle::chapter).toList(), Extras.NONE);
    }
}
