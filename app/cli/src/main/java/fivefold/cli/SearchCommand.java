package fivefold.cli;

import fivefold.database.games.Exploration;
import fivefold.database.games.Filter;
import fivefold.database.games.GameDatabase;
import fivefold.database.games.Results;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.records.RecordException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What the collection's games played in a position, and which games those are. */
@Command(name = "search", sortOptions = false)
final class SearchCommand implements CliCommand {
    private static final Messages TEXT = Messages.of(SearchCommand.class);

    private final AnswerPrinter answers;
    private final Path home;
    private final Console console;

    @Mixin
    private final PositionOptions positions = new PositionOptions();

    @Option(names = "--player", paramLabel = "NAME", descriptionKey = "filter.name")
    private String player = "";

    @Mixin
    private final FilterOptions filters = new FilterOptions();

    @Mixin
    private final DatabaseOption database = new DatabaseOption();

    @Option(names = "--list", paramLabel = "N", converter = OptionValues.Ply.class, descriptionKey = "search.list")
    private int listed = 10;

    @Option(names = "--json")
    private boolean json;

    SearchCommand(StudyFiles studies, Path home, Console console) {
        this.answers = new AnswerPrinter(studies, console);
        this.home = home;
        this.console = console;
    }

    @Override
    public ExitStatus run() throws RecordException, IOException {
        positions.check();
        try (GameDatabase games = database.openToRead(home, console)) {
            Filter filter = filters.filter(games, player, null);
            Rule rule = positions.leavesRuleOpen() ? ruleFor(games, filter) : null;
            return answers.print(positions, json, place -> {
                Exploration found = games.explore(
                        rule == null ? place.position() : place.position().withRule(rule), filter, listed);
                return json ? asJson(found) : asText(found);
            });
        }
    }

    /** Nobody who has only Renju games means to look for freestyle ones. */
    private @Nullable Rule ruleFor(GameDatabase games, Filter filter) throws RecordException {
        Rule usual = games.usualRuleInsteadOf(StudyFiles.PREFERRED_RULE, filter);
        if (usual != null) {
            console.tell(
                    TEXT.get(filter.equals(Filter.ALL) ? "db.otherRule" : "db.otherRule.filtered", Words.of(usual)));
        }
        return usual;
    }

    private static String asJson(Exploration found) {
        return with(new JsonObject().put("rule", found.position().rule()), found.total())
                .put(
                        "moves",
                        found.moves().stream()
                                .map(played -> with(new JsonObject().put("move", played.move()), played.results()))
                                .toList())
                .put("latest", found.games().stream().map(ListCommand::asJson).toList())
                .toString();
    }

    private static JsonObject with(JsonObject json, Results results) {
        return json.put("games", results.games())
                .put("blackWins", results.black())
                .put("whiteWins", results.white())
                .put("draws", results.draws());
    }

    private static String asText(Exploration found) {
        StringJoiner text = new StringJoiner("\n\n")
                .add(TEXT.get("db.reached", found.total().games(), Words.board(found.position())));
        if (!found.moves().isEmpty()) {
            TextTable moves = new TextTable(
                            TextTable.Align.LEFT,
                            TextTable.Align.RIGHT,
                            TextTable.Align.RIGHT,
                            TextTable.Align.RIGHT,
                            TextTable.Align.RIGHT)
                    .row(
                            TEXT.get("db.move"),
                            TEXT.get("db.games"),
                            Words.of(Result.BLACK),
                            Words.of(Result.DRAW),
                            Words.of(Result.WHITE));
            found.moves()
                    .forEach(played -> moves.row(
                            played.move().toString(),
                            number(played.results().games()),
                            number(played.results().black()),
                            number(played.results().draws()),
                            number(played.results().white())));
            text.add(moves.toString());
        }
        if (!found.games().isEmpty()) {
            TextTable games = new TextTable(
                    TextTable.Align.LEFT,
                    TextTable.Align.LEFT,
                    TextTable.Align.LEFT,
                    TextTable.Align.LEFT,
                    TextTable.Align.LEFT);
            found.games()
                    .forEach(game -> games.row(Stream.of(
                                    game.black().text(),
                                    game.white().text(),
                                    Words.points(game.result()),
                                    game.date(),
                                    game.event())
                            .map(cell -> cell.isEmpty() ? "-" : cell.replaceAll("\\p{Cc}", " "))
                            .toArray(String[]::new)));
            text.add(games.toString());
        }
        return text.toString();
    }

    private static String number(int count) {
        return TEXT.get("db.number", count);
    }
}
