package fivefold.cli;

import fivefold.database.games.Filter;
import fivefold.database.games.GameDatabase;
import fivefold.database.games.GameRow;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.records.RecordException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Shows or changes the names under which the user plays. */
@Command(name = "me", sortOptions = false)
final class MyNamesCommand implements CliCommand {
    private static final Messages TEXT = Messages.of(MyNamesCommand.class);

    private final Path home;
    private final Console console;

    @Parameters(paramLabel = "NAME", descriptionKey = "me.names")
    private List<String> named = new ArrayList<>();

    @Option(names = "--remove", descriptionKey = "me.remove")
    private boolean remove;

    @Mixin
    private final DatabaseOption database = new DatabaseOption();

    @Option(names = "--json")
    private boolean json;

    MyNamesCommand(Path home, Console console) {
        this.home = home;
        this.console = console;
    }

    @Override
    public ExitStatus run() throws RecordException, IOException {
        try (GameDatabase games = DatabaseOption.open(database.file(home), console)) {
            if (!named.isEmpty()) {
                games.setMyNames(changed(games.myNames()));
            }
            List<String> names = games.myNames();
            int count = games.select(Filter.of(new Filter.Player("", true, null, null)))
                    .rows()
                    .size();
            console.print(
                    json
                            ? new JsonObject()
                                    .put("names", names)
                                    .put("games", count)
                                    .toString()
                            : Console.harmless(
                                    TEXT.get(names.isEmpty() ? "db.me.none" : "db.me", Words.list(names), count)));
        }
        return ExitStatus.DONE;
    }

    private List<String> changed(List<String> names) {
        List<String> words =
                named.stream().map(name -> GameRow.Name.of(name).words()).toList();
        return remove
                ? names.stream()
                        .filter(name -> !words.contains(GameRow.Name.of(name).words()))
                        .toList()
                : Stream.concat(names.stream(), named.stream()).toList();
    }
}
