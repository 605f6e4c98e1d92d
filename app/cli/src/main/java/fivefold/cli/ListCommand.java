package fivefold.cli;

import static java.util.Objects.requireNonNullElse;

import fivefold.database.games.FilteredGames;
import fivefold.database.games.GameColumn;
import fivefold.database.games.GameDatabase;
import fivefold.database.games.GameRow;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Lists the collection's games that pass a filter, or writes them to a file. */
@Command(name = "list", sortOptions = false)
final class ListCommand implements CliCommand {
    private static final Messages TEXT = Messages.of(ListCommand.class);
    private static final int USUALLY_LISTED = 50;

    private final StudyFiles studies;
    private final Path home;
    private final Console console;

    @Mixin
    private final SelectionOptions options = new SelectionOptions();

    @Option(names = "--sort", paramLabel = "COLUMN", descriptionKey = "list.sort")
    private GameColumn column = GameColumn.DATE;

    @Option(names = "--reverse", descriptionKey = "list.reverse")
    private boolean reversed;

    @Option(names = "--limit", paramLabel = "N", converter = OptionValues.Positive.class, descriptionKey = "list.limit")
    private @Nullable Integer limit;

    @Option(names = "--out", paramLabel = "FILE", descriptionKey = "list.out")
    private @Nullable Path out;

    @Option(names = "--json")
    private boolean json;

    ListCommand(StudyFiles studies, Path home, Console console) {
        this.studies = studies;
        this.home = home;
        this.console = console;
    }

    @Override
    public ExitStatus run() throws RecordException, IOException {
        OutputFile output = out == null ? null : studies.output(out);
        try (GameDatabase games = options.open(home, console)) {
            FilteredGames selection = options.select(games);
            int count = selection.rows().size();
            int most = requireNonNullElse(limit, output == null ? USUALLY_LISTED : count);
            List<GameRow> rows = selection.first(most, column.order(reversed));
            if (output != null) {
                output.write(games.studyOf(rows, new ProgressMeter(console, String.valueOf(out))));
            }
            if (json) {
                console.print(new JsonObject()
                        .put("games", count)
                        .put("list", rows.stream().map(ListCommand::asJson).toList())
                        .toString());
            } else {
                console.print(output != null ? TEXT.get("db.written", rows.size(), out) : asText(rows, count));
            }
        }
        return ExitStatus.DONE;
    }

    static JsonObject asJson(GameRow game) {
        return new JsonObject()
                .put("black", game.black().text())
                .put("white", game.white().text())
                .put("result", game.result())
                .put("date", game.date())
                .put("event", game.event())
                .put("plies", game.plies())
                .put("blackRating", game.blackRating())
                .put("whiteRating", game.whiteRating())
                .put("rule", game.rule())
                .put("placedBy", game.opener());
    }

    private static String asText(List<GameRow> rows, int count) {
        String total = TEXT.get(rows.size() < count ? "db.listed.some" : "db.listed", count, rows.size());
        if (rows.isEmpty()) {
            return total;
        }
        List<GameColumn> columns = List.of(GameColumn.values());
        TextTable table = new TextTable(columns.stream()
                        .map(column -> column == GameColumn.LENGTH ? TextTable.Align.RIGHT : TextTable.Align.LEFT)
                        .toArray(TextTable.Align[]::new))
                .row(columns.stream().map(GameColumn::title).toArray(String[]::new));
        for (GameRow game : rows) {
            table.row(columns.stream()
                    .map(column -> column.cell(game).replaceAll("\\p{Cc}", " "))
                    .toArray(String[]::new));
        }
        return table + "\n\n" + total;
    }
}
