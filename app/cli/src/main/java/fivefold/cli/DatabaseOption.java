package fivefold.cli;

import fivefold.database.games.GameDatabase;
import fivefold.game.text.Messages;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which game collection to use. */
final class DatabaseOption {
    private static final Messages TEXT = Messages.of(DatabaseOption.class);

    @Option(names = "--db", paramLabel = "FILE")
    private @Nullable Path named;

    /** Shows how far a migration has come. */
    static GameDatabase open(Path file, Console console) {
        return new GameDatabase(file, share -> console.progress(() -> GameDatabase.migrationNews(share)));
    }

    /** Says so if there is nothing to read. */
    GameDatabase openToRead(Path home, Console console) {
        if (!Files.exists(file(home))) {
            console.tell(TEXT.get("db.missing", file(home)));
        }
        return open(file(home), console);
    }

    Path file(Path home) {
        return named == null ? GameDatabase.usualFile(home) : named;
    }
}
