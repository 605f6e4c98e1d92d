package fivefold.cli;

import java.io.IOException;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;

/** Prints a script with which bash and zsh complete Fivefold's commands, options and files. */
@Command(name = "completion")
final class CompletionCommand implements CliCommand {
    private final CommandSpec root;
    private final Console console;

    CompletionCommand(CommandSpec root, Console console) {
        this.root = root;
        this.console = console;
    }

    @Override
    public ExitStatus run() throws IOException {
        console.print(AutoComplete.bash(root.name(), root.commandLine()));
        return ExitStatus.DONE;
    }
}
