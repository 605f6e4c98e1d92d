package fivefold.session.settings;

import static java.util.Objects.requireNonNull;

import fivefold.engine.threads.WorkQueue;
import fivefold.records.RecordException;
import fivefold.records.files.SafeFiles;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Keeps the settings in a properties file. Writing is atomic, and happens off the calling thread. */
public final class SettingsFile implements AutoCloseable {
    private static final String VERSION = "version";

    private final Path file;
    private final BiConsumer<String, Throwable> log;
    private final AtomicReference<@Nullable Map<String, String>> pending = new AtomicReference<>();
    private final WorkQueue writer = new WorkQueue("settings");

    /** Settings are never worth stopping for, so a file that cannot be read or written is only logged. */
    public SettingsFile(Path file, BiConsumer<String, Throwable> log) {
        this.file = file;
        this.log = log;
    }

    /** Reads the settings, and from then on stores every change to them. */
    public Settings load() {
        Map<String, String> values = read();
        values.putIfAbsent(VERSION, "1");
        Settings settings = new Settings(values);
        settings.changed().listen(() -> {
            if (pending.getAndSet(settings.values()) == null) {
                writer.execute(() -> write(requireNonNull(pending.getAndSet(null))));
            }
        });
        return settings;
    }

    /** Waits for the last change to reach the disk. */
    @Override
    public void close() {
        writer.close();
        writer.awaitDone(Duration.ofSeconds(10));
    }

    private Map<String, String> read() {
        Properties properties = new Properties();
        if (Files.isRegularFile(file)) {
            try {
                String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
                properties.load(new StringReader(text.replaceFirst("^\uFEFF", "")));
            } catch (IOException | IllegalArgumentException damaged) {
                log.accept("Could not read all of " + file, damaged);
            }
        }
        Map<String, String> values = new HashMap<>();
        properties.stringPropertyNames().forEach(key -> values.put(key, properties.getProperty(key)));
        return values;
    }

    private void write(Map<String, String> values) {
        try {
            Properties properties = new Properties();
            properties.putAll(values);
            StringWriter text = new StringWriter();
            properties.store(text, null);
            String sorted = text.toString()
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .sorted()
                    .collect(Collectors.joining("\n", "", "\n"));
            Files.createDirectories(requireNonNull(file.getParent()));
            SafeFiles.write(file, sorted.getBytes(StandardCharsets.UTF_8));
        } catch (IOException | RecordException failure) {
            log.accept("Could not write " + file, failure);
        }
    }
}
