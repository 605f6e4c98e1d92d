package fivefold.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.files.HeldFiles;
import fivefold.records.files.SafeFiles;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Constants;

/** The folder of jars. One that is switched off has a note beside it, which the window and the commands both read. */
final class PluginFolder {
    private static final Messages TEXT = Messages.of(PluginFolder.class);
    private static final String NOTE = ".off";

    private final Path folder;

    /**
     * One jar.
     *
     * @param stamp changes when the file does
     * @param offBecause empty unless it is switched off
     */
    record Jar(Path file, String stamp, String offBecause) {}

    PluginFolder(Path folder) {
        this.folder = folder;
    }

    /** By name. A folder that is missing or cannot be read holds none. */
    List<Jar> jars() {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(PluginFolder::isJar)
                    .sorted()
                    .flatMap(file -> look(file).stream())
                    .toList();
        } catch (IOException | UncheckedIOException none) {
            return List.of();
        }
    }

    /** Copies a jar in, whole or not at all. It replaces one of its name. */
    void add(Path source) throws IOException, RecordException {
        String name = String.valueOf(source.getFileName());
        String flaw = flawOf(source);
        if (flaw != null) {
            throw new RecordException(TEXT.get("refused", name, flaw));
        }
        Path target = Files.createDirectories(folder).resolve(isJar(source) ? name : name + ".jar");
        SafeFiles.write(target, Files.readAllBytes(source));
        switchOn(target);
    }

    void remove(Path jar) throws IOException {
        HeldFiles.deleteIfExists(jar);
        switchOn(jar);
    }

    void switchOn(Path jar) throws IOException {
        HeldFiles.deleteIfExists(noteOf(jar));
    }

    /** With a stamp the note holds only for that jar, so a mended one is tried again. */
    void switchOff(Path jar, String stamp, String reason) throws IOException, RecordException {
        Properties note = new Properties();
        note.putAll(Map.of("version", "1", "jar", stamp, "reason", reason));
        StringWriter text = new StringWriter();
        note.store(text, "Delete this file to switch the plug-in on again.");
        SafeFiles.write(noteOf(jar), text.toString().getBytes(UTF_8));
    }

    /** Why a file cannot be a plug-in at all, or null. */
    static @Nullable String flawOf(Path file) {
        try (JarFile jar = new JarFile(file.toFile())) {
            Manifest manifest = jar.getManifest();
            boolean named =
                    manifest != null && manifest.getMainAttributes().getValue(Constants.BUNDLE_SYMBOLICNAME) != null;
            return named ? null : TEXT.get("notBundle");
        } catch (IOException unreadable) {
            return TEXT.get("notJar");
        }
    }

    private static Optional<Jar> look(Path file) {
        try {
            BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
            String stamp = facts.size() + "-" + facts.lastModifiedTime().toMillis();
            return facts.isRegularFile()
                    ? Optional.of(new Jar(file, stamp, offBecause(file, stamp)))
                    : Optional.empty();
        } catch (IOException gone) {
            return Optional.empty();
        }
    }

    /** Any note that says nothing else, such as an empty one, switches its jar off. */
    private static String offBecause(Path jar, String stamp) {
        if (!Files.exists(noteOf(jar))) {
            return "";
        }
        Properties note = new Properties();
        try (Reader text = Files.newBufferedReader(noteOf(jar))) {
            note.load(text);
        } catch (IOException | IllegalArgumentException damaged) {
            note.clear();
        }
        String about = note.getProperty("jar", "");
        String reason = note.getProperty("reason", "");
        return !about.isEmpty() && !about.equals(stamp) ? "" : reason.isEmpty() ? TEXT.get("byUser") : reason;
    }

    /** macOS leaves a hidden twin beside each file that it copies to a foreign disk. */
    private static boolean isJar(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return name.endsWith(".jar") && !name.startsWith(".");
    }

    private static Path noteOf(Path jar) {
        return jar.resolveSibling(jar.getFileName() + NOTE);
    }
}
