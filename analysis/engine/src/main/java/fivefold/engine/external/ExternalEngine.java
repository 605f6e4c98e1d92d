package fivefold.engine.external;

import static java.nio.charset.StandardCharsets.UTF_8;

import fivefold.engine.Engine;
import fivefold.engine.EngineSession;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.text.FileNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** An engine given by its command line. Nothing is started before a session is asked about a position. */
public final class ExternalEngine implements Engine {
    private static final int LONGEST_FILE_NAME = 60;

    private final String name;
    private final String command;
    private final Map<String, String> options;
    private final Path logFolder;
    private final Timeouts timeouts;

    /**
     * Describes an engine.
     *
     * @param options sent as {@code INFO key value} at the start
     * @param logFolder where the conversation is written after a fault
     */
    public ExternalEngine(String name, String command, Map<String, String> options, Path logFolder) {
        this(name, command, options, logFolder, Timeouts.USUAL);
    }

    ExternalEngine(String name, String command, Map<String, String> options, Path logFolder, Timeouts timeouts) {
        this.name = name;
        this.command = command;
        this.options = new LinkedHashMap<>(options);
        this.logFolder = logFolder;
        this.timeouts = timeouts;
    }

    @Override
    public String id() {
        return name;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public EngineSession open() {
        return new ExternalSession(this, options);
    }

    @Override
    public EngineSession open(int megabytes) {
        Map<String, String> limited = new LinkedHashMap<>(options);
        limited.putIfAbsent("max_memory", Long.toString((long) megabytes << 20));
        return new ExternalSession(this, limited);
    }

    /**
     * Runs the engine for one move.
     *
     * @throws EngineFault if it fails, or lacks the rule or the size
     * @throws InterruptedException if {@code stop} ended the trial
     */
    public Abilities examine(Rule rule, int size, BooleanSupplier stop) throws InterruptedException {
        int centre = size / 2;
        List<Point> opening = List.of(
                Point.of(centre, centre),
                Point.of(centre, centre + 1),
                Point.of(centre + 1, centre + 1),
                Point.of(centre - 1, centre - 1));
        try (ExternalSession session = new ExternalSession(this, options)) {
            return session.examine(Position.empty(rule, size).play(opening), stop);
        }
    }

    String command() {
        return command;
    }

    Timeouts patience() {
        return timeouts;
    }

    /** Writes the log of a fault over that of the last one. Returns the file, or null if it cannot be written. */
    @Nullable
    Path keep(String log) {
        String plain = name.replaceAll("[^\\p{L}\\p{N}_-]+", "_");
        try {
            Path file = logFolder.resolve(
                    FileNames.stemOf(plain.substring(0, Math.min(plain.length(), LONGEST_FILE_NAME))) + ".log");
            Files.createDirectories(logFolder);
            return Files.write(file, log.getBytes(UTF_8));
        } catch (IOException | InvalidPathException unwritable) {
            return null;
        }
    }
}
