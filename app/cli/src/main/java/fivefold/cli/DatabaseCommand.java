package fivefold.cli;

import fivefold.game.text.Messages;
import picocli.CommandLine.Command;

/** The group of commands for the game collection. */
@Command(name = "db")
final class DatabaseCommand implements CliCommand {
    private static final Messages TEXT = Messages.of(DatabaseCommand.class);

    @Override
    public ExitStatus run() {
        throw new UsageException(TEXT.get("db.noCommand"));
    }
}
