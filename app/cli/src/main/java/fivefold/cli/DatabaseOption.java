package fivefold.cli;

import fivefold.database.games.GameDatabase;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which game collection to use. */
final class DatabaseOption {
    @Option(names = "--db", paramLabel = "FILE")
    private @Nullable Path named;

    /** Shows how far a migration has come. */
    static GameDatabase open(Path file, Console console) {
        return new GameDatabase(file, share -> console.progress(() -> GameDatabase.migrationNews(share)));
    }

    Path file(Path home) {
        return named == null ? GameDatabase.usualFile(home) : named;
    }
}
