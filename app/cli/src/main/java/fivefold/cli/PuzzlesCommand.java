package fivefold.cli;

import static java.util.Objects.requireNonNull;

import fivefold.coach.puzzles.Miner;
import fivefold.coach.puzzles.Puzzle;
import fivefold.coach.puzzles.PuzzleSet;
import fivefold.game.study.Extras;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.files.RecordFiles;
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
final class PuzzlesCommand implements Job {
    private static final Messages TEXT = Messages.of(PuzzlesCommand.class);

    private final Studies studies;
    private final Console console;

    @Parameters(arity = "1..*", paramLabel = "FILE", descriptionKey = "puzzles.files")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--out", required = true, paramLabel = "FILE", descriptionKey = "expand.out")
    private @Nullable Path out;

    @Option(names = "--mine")
    private boolean mining;

    @Option(names = "--each", paramLabel = "N", converter = Values.Positive.class)
    private int each = Integer.MAX_VALUE;

    @Mixin
    private final FileOptions options = new FileOptions();

    PuzzlesCommand(Studies studies, Console console) {
        this.studies = studies;
        this.console = console;
    }

    @Override
    public Status run() throws RecordException, IOException {
        Path target = requireNonNull(out);
        studies.checkFormat(target);
        RecordFiles.checkWritable(target);
        PuzzleSet set = new PuzzleSet(each);
        Miner miner = new Miner(() -> false);
        for (Path file : files) {
            Meter meter = new Meter(console, String.valueOf(file.getFileName()));
            set.gather(studies.read(file, options).study().chapters(), mining, miner, meter::report)
                    .forEach(number -> console.tell(TEXT.get("puzzles.unproven", file, number)));
        }
        if (set.puzzles().isEmpty()) {
            throw new RecordException(TEXT.get(mining ? "puzzles.none" : "puzzles.noneSet"));
        }
        studies.write(new Study(set.graded().stream().map(Puzzle::chapter).toList(), Extras.NONE), target, null);
        console.print(TEXT.get(
                "puzzles.done",
                set.count(Puzzle.Level.EASY),
                set.count(Puzzle.Level.MEDIUM),
                set.count(Puzzle.Level.HARD),
                target));
        return Status.DONE;
    }
}
