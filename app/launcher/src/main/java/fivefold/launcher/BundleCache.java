package fivefold.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * A folder in which Equinox keeps its resolved bundles, held by one process at a time.
 *
 * <p>A process takes the first free slot, or a temporary folder if none is to be had. A slot's seal lists the jars
 * and the checksums of the slot's own files as they were when a framework last stopped cleanly. If anything differs, be
 * it by an update, a crash or damage, the slot is emptied, so Equinox never reads a cache that it did not finish.
 */
final class BundleCache implements AutoCloseable {
    private static final int SLOTS = 8;

    private final Path folder;
    private final String jarListing;
    private final @Nullable FileChannel lock;

    private BundleCache(Path folder, String jarListing, @Nullable FileChannel lock) {
        this.folder = folder;
        this.jarListing = jarListing;
        this.lock = lock;
    }

    /** Claims a slot under {@code parent} for a framework made of these jars. */
    static BundleCache claim(Path parent, List<Path> jars) throws IOException {
        String jarListing = Runtime.version() + "\n" + listing(jars);
        if (FrameworkSettings.canUse(parent)) {
            for (int slot = 1; slot <= SLOTS; slot++) {
                BundleCache cache = tryClaim(parent.resolve(Integer.toString(slot)), jarListing);
                if (cache != null) {
                    return cache;
                }
            }
        }
        return new BundleCache(Files.createTempDirectory("fivefold"), jarListing, null);
    }

    private static @Nullable BundleCache tryClaim(Path slot, String jarListing) throws IOException {
        FileChannel lock = null;
        try {
            lock = FileChannel.open(beside(slot, ".lock"), CREATE, WRITE);
            if (lock.tryLock() != null) {
                BundleCache cache = new BundleCache(slot, jarListing, lock);
                cache.emptyUnlessSealed();
                return cache;
            }
        } catch (IOException | UncheckedIOException unusable) {
            // Another user's files, or a disk without locks: the next slot may do.
        }
        if (lock != null) {
            lock.close();
        }
        return null;
    }

    Path folder() {
        return folder;
    }

    /** Vouches for the contents. Call it only after the framework has stopped. */
    void seal() {
        try {
            if (lock != null && !isSealed()) {
                Files.write(beside(folder, ".seal"), state());
            }
        } catch (IOException | UncheckedIOException unsealed) {
            // The next start rebuilds the cache.
        }
    }

    @Override
    public void close() throws IOException {
        if (lock != null) {
            lock.close();
            return;
        }
        try {
            delete(folder);
        } catch (IOException inUse) {
            // Windows keeps a library that is loaded. That is no failure of the run.
        }
    }

    private void emptyUnlessSealed() throws IOException {
        if (!isSealed()) {
            delete(folder);
            Files.createDirectory(folder);
        }
    }

    private boolean isSealed() throws IOException {
        Path seal = beside(folder, ".seal");
        return Files.isRegularFile(seal)
                && Files.isDirectory(folder)
                && Arrays.equals(Files.readAllBytes(seal), state());
    }

    private byte[] state() throws IOException {
        StringBuilder lines = new StringBuilder(jarListing);
        try (Stream<Path> tree = Files.walk(folder)) {
            for (Path file : tree.sorted().toList()) {
                CRC32 checksum = new CRC32();
                if (Files.isRegularFile(file)) {
                    checksum.update(Files.readAllBytes(file));
                }
                lines.append(file + " " + checksum.getValue() + " " + Files.isWritable(file) + "\n");
            }
        }
        return lines.toString().getBytes(UTF_8);
    }

    private static String listing(List<Path> files) throws IOException {
        StringBuilder lines = new StringBuilder();
        for (Path file : files) {
            BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
            lines.append(
                    file + " " + facts.size() + " " + facts.lastModifiedTime().toMillis() + "\n");
        }
        return lines.toString();
    }

    private static Path beside(Path slot, String suffix) {
        return slot.resolveSibling(slot.getFileName() + suffix);
    }

    private static void delete(Path root) throws IOException {
        if (Files.exists(root)) {
            try (Stream<Path> tree = Files.walk(root)) {
                for (Path file : tree.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }
}
