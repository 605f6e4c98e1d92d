package fivefold.cli;

import static fivefold.cli.TextTable.Align.LEFT;
import static fivefold.cli.TextTable.Align.RIGHT;
import static java.util.Objects.requireNonNull;

import fivefold.engine.Engine;
import fivefold.engine.preparation.Swap2Finder;
import fivefold.engine.preparation.Swap2Opening;
import fivefold.engine.preparation.Swap2Plan;
import fivefold.game.GameException;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.study.find.Region;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Finds balanced Swap2 openings, and writes them as a study. */
@Command(name = "swap2", sortOptions = false)
final class Swap2Command implements CliCommand {
    private static final Messages TEXT = Messages.of(Swap2Command.class);

    private final Engines engines;
    private final StudyFiles studies;
    private final Console console;

    @Option(names = "--out", required = true, paramLabel = "FILE", descriptionKey = "puzzles.out")
    private @Nullable Path out;

    @Option(names = "--area", paramLabel = "CORNERS")
    private @Nullable String area;

    @Option(
            names = "--count",
            paramLabel = "N",
            converter = OptionValues.Positive.class,
            descriptionKey = "swap2.count")
    private int count = Swap2Plan.USUAL_COUNT;

    @Option(names = "--rule", paramLabel = "RULE", descriptionKey = "swap2.rule")
    private Rule rule = StudyFiles.PREFERRED_RULE;

    @Option(names = "--size", paramLabel = "N", converter = OptionValues.Size.class, descriptionKey = "swap2.size")
    private int size = Position.DEFAULT_SIZE;

    @Option(names = "--nodes", paramLabel = "N", converter = OptionValues.Nodes.class, descriptionKey = "swap2.nodes")
    private long nodes = Swap2Plan.USUAL_NODES;

    @Option(names = "--time", paramLabel = "TIME", descriptionKey = "swap2.time")
    private @Nullable Duration time;

    @Option(names = "--threads", paramLabel = "N", converter = OptionValues.Threads.class)
    private int threads = 1;

    @Option(names = "--seed", paramLabel = "N")
    private long seed = 1;

    @Option(names = "--json")
    private boolean json;

    Swap2Command(Engines engines, StudyFiles studies, Console console) {
        this.engines = engines;
        this.studies = studies;
        this.console = console;
    }

    @Override
    public ExitStatus run() throws RecordException, IOException {
        Swap2Plan plan = new Swap2Plan(Position.empty(rule, size), region(), count, nodes, threads, seed);
        OutputFile output = studies.output(requireNonNull(out));
        ProgressMeter meter =
                new ProgressMeter(console, String.valueOf(output.path().getFileName()));
        long started = System.nanoTime();
        try (Autosave autosave = new Autosave(output, console)) {
            Swap2Finder.Listener listener = (share, sofar) -> {
                meter.report(Math.max(share, spentSince(started)));
                if (!sofar.isEmpty()) {
                    autosave.update(() -> Swap2Finder.studyOf(sofar));
                }
            };
            List<Swap2Opening> found =
                    Swap2Finder.find(engines.find(Engine.DEFAULT_ID), plan, listener, () -> spentSince(started) >= 1);
            if (found.size() < count) {
                String why = spentSince(started) >= 1 ? "swap2.timeUp" : "swap2.noMore";
                console.tell(TEXT.get(why, found.size(), Swap2Plan.nameOf(plan.area())));
            }
            if (!found.isEmpty()) {
                autosave.finish(Swap2Finder.studyOf(found));
            }
            if (json) {
                console.print(asJson(found));
            } else if (!found.isEmpty()) {
                console.print(asTable(found) + "\n" + TEXT.get("swap2.done", found.size(), output.path()));
            }
        }
        return ExitStatus.DONE;
    }

    private Region region() {
        try {
            return area == null ? Swap2Plan.usualArea(size) : Swap2Plan.area(area, size);
        } catch (GameException fault) {
            throw new UsageException(TEXT.get("fault.in", "--area", fault.getMessage()));
        }
    }

    private double spentSince(long started) {
        return time == null ? 0 : Math.min(1, (double) (System.nanoTime() - started) / time.toNanos());
    }

    private static String asTable(List<Swap2Opening> found) {
        TextTable table = new TextTable(RIGHT, LEFT, RIGHT, LEFT, LEFT, LEFT)
                .row(TEXT.get("swap2.columns").split("\\|", -1));
        for (int index = 0; index < found.size(); index++) {
            Swap2Opening opening = found.get(index);
            table.row(
                    Integer.toString(index + 1),
                    Notation.spaced(opening.stones()),
                    TEXT.get("swap2.winRate", opening.blackWinRate()),
                    opening.widthsInWords(Side.WHITE),
                    opening.widthsInWords(Side.BLACK),
                    Notation.spaced(opening.line()));
        }
        return table.toString();
    }

    private static String asJson(List<Swap2Opening> found) {
        List<JsonObject> openings = found.stream()
                .map(opening -> new JsonObject()
                        .put("moves", opening.stones())
                        .put("blackWinRate", Math.round(1000 * opening.blackWinRate()) / 1000.0)
                        .put("whiteWidths", opening.widths(Side.WHITE))
                        .put("blackWidths", opening.widths(Side.BLACK))
                        .put("line", opening.line()))
                .toList();
        return new JsonObject().put("openings", openings).toString();
    }
}
