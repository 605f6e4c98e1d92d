package fivefold.lan;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code logs/lan.log} in the home folder: one line for each event, and never a code or a token. */
public final class EventLog {
    private static final long MOST_BYTES = 1 << 20;
    private static final int LONGEST_LINE = 700;

    private final Path file;
    private final String source;

    /** {@code source} tells this room's lines from those of others. */
    public EventLog(Path home, String source) {
        this.file = home.resolve("logs").resolve("lan.log");
        this.source = source;
    }

    public void note(@Nullable Object... words) {
        String event = Stream.of(words).map(String::valueOf).collect(Collectors.joining(" "));
        String line = Instant.now().truncatedTo(ChronoUnit.MILLIS) + " "
                + SafeText.line(source + ": " + event, LONGEST_LINE) + "\n";
        try {
            if (!Files.exists(file)) {
                Files.createDirectories(file.getParent());
            } else if (Files.size(file) > MOST_BYTES) {
                Files.move(file, file.resolveSibling("lan.old.log"), StandardCopyOption.REPLACE_EXISTING);
            }
            Files.writeString(file, line, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException unwritable) {
            // A game matters more than its log.
        }
    }
}
