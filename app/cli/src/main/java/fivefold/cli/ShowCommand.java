package fivefold.cli;

import fivefold.game.Outcome;
import fivefold.game.Position;
import fivefold.game.opening.Opening;
import fivefold.records.RecordException;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The board, whose turn it is, and the result. */
@Command(name = "show", sortOptions = false)
final class ShowCommand implements CliCommand {
    private final AnswerPrinter answers;

    @Mixin
    private final PositionOptions positions = new PositionOptions();

    @Option(names = "--json")
    private boolean json;

    ShowCommand(StudyFiles studies, Console console) {
        answers = new AnswerPrinter(studies, console);
    }

    @Override
    public ExitStatus run() throws RecordException, IOException {
        return answers.print(positions, json, json ? ShowCommand::asJson : AsciiBoard::of);
    }

    private static String asJson(ChosenPosition place) {
        Position position = place.position();
        Outcome outcome = position.outcome();
        Opening opening = place.opening();
        return new JsonObject()
                .put("rule", position.rule())
                .put("size", position.size())
                .put("ply", place.moves().size())
                .put("toMove", position.toMove())
                .put("result", outcome == null ? null : outcome.result())
                .put("decidedBy", outcome == null ? List.of() : outcome.points())
                .put("foul", outcome == null ? null : outcome.foul())
                .put("forbidden", place.forbidden())
                .put("opening", opening == null ? null : opening.english())
                .put(
                        "openingNames",
                        opening == null
                                ? null
                                : new JsonObject()
                                        .put("number", opening.number())
                                        .put("en", opening.english())
                                        .put("zh", opening.chinese())
                                        .put("ja", opening.japanese()))
                .toString();
    }
}
