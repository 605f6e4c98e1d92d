package fivefold.cli;

import fivefold.database.games.FilteredGames;
import fivefold.database.games.GameDatabase;
import fivefold.game.Rule;
import fivefold.records.RecordException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A player's name, a filter and a collection, for the commands that work on whole games. */
final class SelectionOptions {
    @Parameters(arity = "0..1", paramLabel = "NAME", descriptionKey = "filter.name")
    private String name = "";

    @Mixin
    private final FilterOptions filter = new FilterOptions();

    @Option(names = "--rule", paramLabel = "RULE", descriptionKey = "filter.rule")
    private @Nullable Rule rule;

    @Mixin
    private final DatabaseOption database = new DatabaseOption();

    boolean namesPlayer() {
        return !name.isBlank() || filter.isMine();
    }

    GameDatabase open(Path home, Console console) {
        return database.openToRead(home, console);
    }

    FilteredGames select(GameDatabase games) throws RecordException {
        return games.select(filter.filter(games, name, rule));
    }
}
