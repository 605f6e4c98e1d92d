package fivefold.cli;

import fivefold.database.games.GameDatabase;
import fivefold.database.games.Importer;
import fivefold.game.Rule;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.files.Listing;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Adds the games of files, folders and archives to the collection. */
@Command(name = "import", sortOptions = false)
final class ImportCommand implements CliCommand {
    private static final Messages TEXT = Messages.of(ImportCommand.class);

    private final StudyFiles studies;
    private final Path home;
    private final Console console;

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            descriptionKey = "import.files",
            parameterConsumer = FileArguments.class)
    private List<Path> named = new ArrayList<>();

    @Mixin
    private final DatabaseOption database = new DatabaseOption();

    @Option(names = "--rule", paramLabel = "RULE")
    private @Nullable Rule rule;

    @Option(names = "--encoding", paramLabel = "NAME")
    private @Nullable Charset encoding;

    @Option(names = "--json")
    private boolean json;

    ImportCommand(StudyFiles studies, Path home, Console console) {
        this.studies = studies;
        this.home = home;
        this.console = console;
    }

    @Override
    public ExitStatus run() throws RecordException, IOException {
        Path target = database.file(home).toAbsolutePath().normalize();
        List<Path> files = named.stream()
                .flatMap(path -> Listing.of(path, file -> studies.isNamedAsRecord(file)).stream())
                .filter(file -> !file.toAbsolutePath().normalize().equals(target))
                .toList();
        if (files.isEmpty()) {
            throw new RecordException(TEXT.get("review.noFiles", named.get(0)));
        }
        Importer.Account account;
        try (GameDatabase games = DatabaseOption.open(database.file(home), console)) {
            account = new Importer(games, new ProgressMeter(console, TEXT.get("db.importing")))
                    .run(files, (file, progress) -> studies.salvage(file, rule, encoding, progress));
        }
        account.warnings().forEach(console::tell);
        account.faults().forEach(console::tell);
        console.print(
                json
                        ? new JsonObject()
                                .put("added", account.added())
                                .put("duplicates", account.duplicates())
                                .put("faults", account.faults())
                                .put("warnings", account.warnings())
                                .put("updated", account.updated())
                                .toString()
                        : account.sentence());
        return account.faults().isEmpty() ? ExitStatus.DONE : ExitStatus.BAD_INPUT;
    }
}
