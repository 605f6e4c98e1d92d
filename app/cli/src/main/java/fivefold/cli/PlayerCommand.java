package fivefold.cli;

import fivefold.database.games.GameDatabase;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** One player's results, openings and faults. */
@Command(name = "player", sortOptions = false)
final class PlayerCommand implements CliCommand {
    private static final Messages TEXT = Messages.of(PlayerCommand.class);

    private final Path home;
    private final Console console;

    @Mixin
    private final SelectionOptions options = new SelectionOptions();

    @Option(names = "--json")
    private boolean json;

    PlayerCommand(Path home, Console console) {
        this.home = home;
        this.console = console;
    }

    @Override
    public ExitStatus run() throws RecordException, IOException {
        if (!options.namesPlayer()) {
            throw new UsageException(TEXT.get("db.noPlayer"));
        }
        try (GameDatabase games = options.open(home, console)) {
            ProfileReport report = ProfileReport.of(options.select(games), games);
            console.print(json ? report.asJson().toString() : report.asText());
        }
        return ExitStatus.DONE;
    }
}
