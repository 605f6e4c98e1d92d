package fivefold.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import fivefold.coach.expansion.Expander;
import fivefold.coach.expansion.ExpansionPlan;
import fivefold.engine.Engine;
import fivefold.game.GameException;
import fivefold.game.Symmetry;
import fivefold.game.study.Chapter;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.files.Loaded;
import fivefold.study.edit.Branch;
import fivefold.study.edit.LibraryEdit;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Grows a tree of engine analysis below a position. */
@Command(name = "expand", sortOptions = false)
final class ExpandCommand implements CliCommand {
    private static final Messages TEXT = Messages.of(ExpandCommand.class);

    private final Engines engines;
    private final StudyFiles studies;
    private final Console console;

    @Mixin
    private final PositionOptions positions = new PositionOptions();

    @Option(names = "--out", required = true, paramLabel = "FILE", descriptionKey = "expand.out")
    private @Nullable Path out;

    @Option(names = "--widths", paramLabel = "N", split = ",", converter = OptionValues.Breadth.class)
    private @Nullable List<Integer> widths;

    @Option(
            names = "--plies",
            paramLabel = "N",
            converter = OptionValues.LineLength.class,
            descriptionKey = "expand.plies")
    private int plies = 8;

    @Option(names = "--nodes", paramLabel = "N", converter = OptionValues.Nodes.class, descriptionKey = "expand.nodes")
    private long nodes = ExpansionPlan.USUAL_NODES;

    @Option(names = "--time", paramLabel = "TIME", descriptionKey = "expand.time")
    private @Nullable Duration time;

    @Option(names = "--threads", paramLabel = "N", converter = OptionValues.Threads.class)
    private int threads = 1;

    @Option(names = "--engine", paramLabel = "ENGINE")
    private String engine = Engine.DEFAULT_ID;

    ExpandCommand(Engines engines, StudyFiles studies, Console console) {
        this.engines = engines;
        this.studies = studies;
        this.console = console;
    }

    @Override
    public ExitStatus run() throws RecordException, IOException {
        positions.check();
        Path file = requireNonNull(out);
        Loaded input = positions.load(studies);
        ChosenPosition place = positions.placeIn(input);
        if (place.position().outcome() != null) {
            throw new GameException(TEXT.get("expand.over"));
        }
        ExpansionPlan plan = new ExpansionPlan(requireNonNullElse(widths, List.of(4, 3)), plies, nodes, time, threads);
        ProgressMeter meter = new ProgressMeter(console, String.valueOf(file.getFileName()));
        Study extended = input != null && positions.isFrom(file) ? input.study() : null;
        OutputFile output = input == null ? studies.output(file) : studies.outputLike(input, file, null);
        try (Autosave autosave = new Autosave(output, console)) {
            Expander.Listener listener = (share, sofar) -> {
                meter.report(share);
                Chapter tree = sofar.get();
                autosave.update(() -> recordOf(tree, place, extended));
            };
            Chapter grown =
                    Expander.expand(engines.find(engine), place.position(), place.node(), plan, listener, () -> false);
            Study result = recordOf(grown, place, extended);
            autosave.finish(result);
            console.print(
                    extended == null
                            ? TEXT.get("expand.done", grown.root().movesBelow(), file)
                            : TEXT.get("expand.added", result.moveCount() - extended.moveCount(), file));
        }
        return ExitStatus.DONE;
    }

    /** The study that is extended, with the tree in it; without one, the tree behind the moves that lead to it. */
    private Study recordOf(Chapter grown, ChosenPosition place, @Nullable Study extended) {
        return extended == null
                ? Study.of(Branch.behind(place.start(), place.moves(), grown.root()))
                : new LibraryEdit.PasteBranch(positions.cursorOf(place), new Branch(grown, 0, Symmetry.IDENTITY))
                        .applyTo(extended)
                        .study();
    }
}
