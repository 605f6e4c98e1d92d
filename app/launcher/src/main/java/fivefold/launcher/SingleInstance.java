package fivefold.launcher;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a later start meets the window that is open. The window holds a lock, which the system ends however the process
 * ends. A later start leaves a note of its files beside the lock; whichever of the two deletes the note opens them.
 */
final class SingleInstance implements AutoCloseable {
    private static final String NOTE = ".files";
    private static final String FIRST_LINE = "Fivefold files 1";
    private static final long PAUSE_MILLIS = 150;

    private final Path folder;
    private @Nullable FileChannel lock;

    enum Outcome {
        /** This process is to open a window, and later starts will come to it. */
        HOST,
        HANDED_OVER,
        /** A window is open but does not take the files, as when it is suspended. */
        UNANSWERED,
        /** The folder cannot be written or has no locks, so each start opens a window. */
        UNUSABLE
    }

    SingleInstance(Path folder) {
        this.folder = folder;
    }

    /** Each display has its own, as a window on another would be of no use. */
    static SingleInstance of(Folders folders, Map<String, String> environment) {
        String display = environment.getOrDefault("DISPLAY", "").replaceFirst("\\.0$", "");
        String name = display.isEmpty() ? environment.getOrDefault("WAYLAND_DISPLAY", "") : display;
        return new SingleInstance(folders.home().resolve("windows").resolve("display" + name.replaceAll("\\W", "-")));
    }

    /** Becomes the window, or waits until the window has taken the files. */
    Outcome enter(List<Path> files, Duration patience) throws InterruptedException {
        try {
            FileChannel channel =
                    FileChannel.open(Files.createDirectories(folder).resolve("lock"), CREATE, WRITE);
            lock = channel;
            return channel.tryLock() != null ? Outcome.HOST : await(leaveNote(files), channel, patience);
        } catch (IOException unusable) {
            return Outcome.UNUSABLE;
        }
    }

    /** Waits for the next later start, and returns its files. Only the host may call this. */
    List<Path> receive() throws InterruptedException {
        while (true) {
            Thread.sleep(PAUSE_MILLIS);
            try (DirectoryStream<Path> notes = Files.newDirectoryStream(folder, "*" + NOTE)) {
                for (Path note : notes) {
                    List<Path> files = read(note);
                    if (files != null && Files.deleteIfExists(note)) {
                        return files;
                    }
                }
            } catch (IOException unreadable) {
                // The sender gives up in time, and opens a window of its own.
            }
        }
    }

    @Override
    public void close() throws IOException {
        if (lock != null) {
            lock.close();
        }
    }

    private static Outcome await(Path note, FileChannel channel, Duration patience)
            throws IOException, InterruptedException {
        long start = System.nanoTime();
        while (Files.exists(note)) {
            // The window may have been closing, or have died.
            if (channel.tryLock() != null) {
                Files.deleteIfExists(note);
                return Outcome.HOST;
            }
            if (System.nanoTime() - start > patience.toNanos() && Files.deleteIfExists(note)) {
                return Outcome.UNANSWERED;
            }
            Thread.sleep(PAUSE_MILLIS / 3);
        }
        return Outcome.HANDED_OVER;
    }

    /** A URI is absolute, and names the same bytes under any locale. */
    private Path leaveNote(List<Path> files) throws IOException {
        Path part = folder.resolve(UUID.randomUUID().toString());
        Path note = part.resolveSibling(part.getFileName() + NOTE);
        // Ctrl+C takes the request back.
        part.toFile().deleteOnExit();
        note.toFile().deleteOnExit();
        Stream<String> lines = files.stream().map(file -> file.toUri().toString());
        Files.write(part, Stream.concat(Stream.of(FIRST_LINE), lines).toList());
        return Files.move(part, note, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Null for a note that is gone, damaged or another version's. */
    private static @Nullable List<Path> read(Path note) {
        try {
            List<String> lines = Files.readAllLines(note);
            return lines.indexOf(FIRST_LINE) == 0
                    ? lines.stream()
                            .skip(1)
                            .map(line -> Path.of(URI.create(line)))
                            .toList()
                    : null;
        } catch (IOException | IllegalArgumentException | FileSystemNotFoundException unreadable) {
            return null;
        }
    }
}
