package fivefold.cli;

import fivefold.engine.Analysis;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.engine.claims.ConfirmingSession;
import fivefold.records.RecordException;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The best moves, with their scores and principal variations. */
@Command(name = "analyze", sortOptions = false)
final class AnalyzeCommand implements CliCommand {
    private final Engines engines;
    private final AnswerPrinter answers;
    private final Console console;

    @Mixin
    private final PositionOptions positions = new PositionOptions();

    @Mixin
    private final SearchOptions search = new SearchOptions();

    @Mixin
    private final PreparationOptions preparation = new PreparationOptions();

    @Option(names = "--json")
    private boolean json;

    AnalyzeCommand(Engines engines, StudyFiles studies, Console console) {
        this.engines = engines;
        this.answers = new AnswerPrinter(studies, console);
        this.console = console;
    }

    @Override
    public ExitStatus run() throws RecordException, IOException {
        Request request = preparation.narrow(search.request());
        try (EngineSession session =
                new ConfirmingSession(search.chooseFrom(engines).open())) {
            return answers.print(positions, json, place -> {
                Analysis analysis = preparation.analyze(session, place.position(), request, this::showProgress);
                return json
                        ? AnalysisReport.asJson(analysis)
                        : AnalysisReport.asText(place, analysis.evaluation(), preparation.movesOfAnswer());
            });
        }
    }

    private void showProgress(Analysis analysis) {
        console.progress(() -> AnalysisReport.asProgress(analysis.evaluation()));
    }
}
