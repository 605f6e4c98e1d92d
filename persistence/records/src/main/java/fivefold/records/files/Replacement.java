package fivefold.records.files;

import fivefold.game.text.FileNames;
import fivefold.records.RecordException;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** New content for a file. It is written to a draft beside the file, and takes its place in one step or not at all. */
final class Replacement implements Closeable {
    private static final int MAX_LINKS = 40;
    private static final Duration LONGEST_SAVE = Duration.ofDays(1);
    private static final Pattern DRAFT_NAME =
            Pattern.compile("(\\.fivefold-\\p{XDigit}+-)(\\d{1,18})-\\p{XDigit}+\\.tmp");

    private final Path target;
    private final Path draft;
    private final FileChannel channel;

    private interface Chore {
        void run() throws IOException;
    }

    private Replacement(Path target, Path model) throws IOException {
        this.target = target;
        // A hash stands for the name, which may already be as long as names can be.
        String prefix = ".fivefold-" + Integer.toHexString(target.getFileName().hashCode()) + "-";
        attempt(() -> removeAbandonedDrafts(prefix));
        draft = target.resolveSibling(prefix + ProcessHandle.current().pid() + "-"
                + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        copyAccess(model);
    }

    /** Begins to replace a file, or the one that it links to. The file need not exist. */
    static Replacement of(Path file) throws IOException, RecordException {
        return of(file, file);
    }

    /** The same, with the owner and permissions of {@code model}, if that exists. */
    static Replacement of(Path file, Path model) throws IOException, RecordException {
        return new Replacement(requireWritable(file), model);
    }

    /** Returns the file that would be written. */
    static Path requireWritable(Path file) throws IOException, RecordException {
        if (HeldFiles.ON_WINDOWS && FileNames.isDevice(String.valueOf(file.getFileName()))) {
            throw FileFaults.of("write.device");
        }
        Path target = followLinks(file.toAbsolutePath());
        if (Files.exists(target)) {
            RecordFiles.requireOrdinary(target);
            if (isReadOnly(target)) {
                throw FileFaults.of("write.readOnlyFile");
            }
        }
        Path folder = folderOf(target);
        if (!Files.isDirectory(folder)) {
            throw FileFaults.of("write.noFolder", folder);
        }
        if (isReadOnly(folder)) {
            throw FileFaults.of("write.readOnlyFolder", folder);
        }
        return target;
    }

    OutputStream stream() {
        return Channels.newOutputStream(channel);
    }

    /** Whether the file holds anything other than what has been written to the draft. */
    boolean displacesContent() throws IOException {
        return Files.exists(target) && Files.size(target) > 0 && Files.mismatch(draft, target) >= 0;
    }

    void commit() throws IOException {
        channel.force(true);
        channel.close();
        HeldFiles.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        // The new name survives a power cut only once the folder is on disk too. Windows cannot open a folder.
        attempt(() -> {
            try (FileChannel folder = FileChannel.open(folderOf(target))) {
                folder.force(true);
            }
        });
    }

    @Override
    public void close() throws IOException {
        try {
            channel.close();
        } finally {
            HeldFiles.deleteIfExists(draft);
        }
    }

    /** Comes before the first byte, so that a private record is never open to others. */
    private void copyAccess(Path model) {
        PosixFileAttributeView from = posix(model);
        PosixFileAttributeView to = posix(draft);
        if (from != null && to != null && Files.exists(model)) {
            attempt(() -> {
                PosixFileAttributes old = from.readAttributes();
                to.setPermissions(old.permissions());
                to.setGroup(old.group());
                to.setOwner(old.owner());
            });
        }
    }

    /**
     * Clears up after processes that were killed while they saved. Another file's draft may be another machine's, and a
     * process's number may have been given out again, so there only age tells.
     */
    private void removeAbandonedDrafts(String prefix) throws IOException {
        Instant longAgo = Instant.now().minus(LONGEST_SAVE);
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folderOf(target), ".fivefold-*")) {
            for (Path old : drafts) {
                Matcher name = DRAFT_NAME.matcher(old.getFileName().toString());
                if (!name.matches()) {
                    continue;
                }
                boolean orphaned = name.group(1).equals(prefix)
                        && ProcessHandle.of(Long.parseLong(name.group(2))).isEmpty();
                attempt(() -> {
                    if (orphaned || Files.getLastModifiedTime(old).toInstant().isBefore(longAgo)) {
                        Files.deleteIfExists(old);
                    }
                });
            }
        }
    }

    /** Unlike {@link Path#toRealPath}, this follows a link to a file that does not exist yet. */
    private static Path followLinks(Path file) throws IOException, RecordException {
        Path target = file;
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MAX_LINKS) {
                throw FileFaults.of("write.linkLoop");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    /** The superuser may write anywhere, but what was marked read-only is meant to stay as it is. */
    private static boolean isReadOnly(Path path) throws IOException {
        PosixFileAttributeView view = posix(path);
        if (view == null) {
            // Files.isWritable can deny what a share's server allows, so only the mark counts, and the write will tell.
            return !path.toFile().canWrite();
        }
        return !Files.isWritable(path)
                || !PosixFilePermissions.toString(view.readAttributes().permissions())
                        .contains("w");
    }

    private static @Nullable PosixFileAttributeView posix(Path path) {
        return Files.getFileAttributeView(path, PosixFileAttributeView.class);
    }

    private static Path folderOf(Path file) {
        return Objects.requireNonNull(file.getParent());
    }

    /** Does what not every file system or user can do, and what is no reason to fail a save. */
    private static void attempt(Chore chore) {
        try {
            chore.run();
        } catch (IOException failure) {
            System.getLogger(Replacement.class.getName()).log(System.Logger.Level.DEBUG, "Skipped in a save", failure);
        }
    }
}
