package fivefold.cli;

import fivefold.coach.expansion.Expander;
import fivefold.coach.expansion.ExpansionPlan;
import fivefold.engine.Engine;
import fivefold.game.notation.Notation;
import fivefold.game.opening.Opening;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.records.RecordException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Lists the Renju openings, or makes a study of each. */
@Command(name = "openings", sortOptions = false)
final class OpeningsCommand implements CliCommand {
    private static final Messages TEXT = Messages.of(OpeningsCommand.class);

    private final Engines engines;
    private final StudyFiles studies;
    private final Console console;

    @Parameters(paramLabel = "NAME", descriptionKey = "openings.names")
    private List<String> names = new ArrayList<>();

    @Option(names = "--out", paramLabel = "FOLDER", descriptionKey = "openings.out")
    private @Nullable Path out;

    @Option(names = "--nodes", paramLabel = "N", converter = OptionValues.Nodes.class, descriptionKey = "expand.nodes")
    private long nodes = ExpansionPlan.USUAL_NODES;

    @Option(names = "--engine", paramLabel = "ENGINE")
    private String engine = Engine.DEFAULT_ID;

    OpeningsCommand(Engines engines, StudyFiles studies, Console console) {
        this.engines = engines;
        this.studies = studies;
        this.console = console;
    }

    @Override
    public ExitStatus run() throws RecordException, IOException {
        List<Opening> chosen = names.isEmpty()
                ? List.of(Opening.values())
                : names.stream().map(OpeningsCommand::find).toList();
        if (out == null) {
            TextTable table = new TextTable(
                    TextTable.Align.LEFT,
                    TextTable.Align.LEFT,
                    TextTable.Align.LEFT,
                    TextTable.Align.LEFT,
                    TextTable.Align.LEFT,
                    TextTable.Align.LEFT);
            chosen.forEach(opening -> table.row(
                    opening.number(),
                    Words.of(opening),
                    Words.otherName(opening),
                    opening.japanese(),
                    Notation.spaced(opening.moves()),
                    Words.of(opening.verdict())));
            console.print(table.toString());
            return ExitStatus.DONE;
        }
        try {
            Files.createDirectories(out);
        } catch (IOException failure) {
            throw new RecordException(TEXT.get("review.noFolder", out));
        }
        for (Opening opening : chosen) {
            write(opening, studies.output(out.resolve(opening.fileName())));
        }
        return ExitStatus.DONE;
    }

    private void write(Opening opening, OutputFile output) throws RecordException, IOException {
        ProgressMeter meter = new ProgressMeter(console, Words.of(opening));
        try (Autosave autosave = new Autosave(output, console)) {
            Study study = Expander.studyOf(opening, engines.find(engine), nodes, (share, sofar) -> {
                meter.report(share);
                Study grown = Study.of(sofar.get());
                autosave.update(() -> grown);
            });
            autosave.finish(study);
            console.print(TEXT.get("expand.done", study.moveCount(), output.path()));
        }
    }

    private static Opening find(String name) {
        Opening opening = Opening.named(name);
        if (opening == null) {
            throw new UsageException(TEXT.get("openings.unknown", name));
        }
        return opening;
    }
}
