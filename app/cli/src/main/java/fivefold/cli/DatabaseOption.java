package fivefold.cli;

import fivefold.database.games.GameDatabase;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which game collection to use. */
final class DatabaseOption {
    @Option(names = "--db", paramLabel = "FILE")
    private @Nullable Path named;

    Path file(Path home) {
        return named == null ? GameDatabase.usualFile(home) : named;
    }
}
