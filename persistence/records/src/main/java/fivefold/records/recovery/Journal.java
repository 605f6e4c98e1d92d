package fivefold.records.recovery;

import static java.util.Objects.requireNonNull;

import fivefold.records.RecordException;
import fivefold.records.files.HeldFiles;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one open record recoverable. The file begins with the whole draft and grows by a frame for each later one. It
 * exists only while there is something to recover. For use by one thread at a time, and never the UI's.
 */
public final class Journal implements Closeable {
    static final String EXTENSION = ".journal";
    static final String LOCK_EXTENSION = ".lock";

    /** A journal is compacted when its later frames exceed both this and its first. */
    private static final long LEAST_GROWTH = 1 << 20;

    private final Path folder;
    private final String id;
    private @Nullable JournalLock claim;

    /** What the file holds, up to {@code end}; null if there is no file to add to. */
    private @Nullable Draft written;

    private long end;
    private long compactAt;

    Journal(Path folder, String id) {
        this.folder = folder;
        this.id = id;
    }

    /** Stays the same from one run to the next. */
    public String id() {
        return id;
    }

    /** Once this returns, the draft survives a power cut. If it throws, the one before still does. */
    public void keep(Draft draft) throws IOException, RecordException {
        Draft last = written;
        // Undoing back to the saved state is only noted, lest the next edit have to write the whole study again.
        if (draft.isOnFile() && (last == null || !Objects.equals(last.source(), draft.source()))) {
            discard();
            return;
        }
        if (last == null || !isAsLeft()) {
            rewrite(draft);
        } else if (!draft.isSameAs(last)) {
            append(last, draft);
            compactIfGrown(draft);
        }
    }

    /** Removes the journal's files. It may be used again afterwards. */
    public void discard() throws IOException {
        written = null;
        if (claim != null) {
            if (HeldFiles.deleteIfExists(file())) {
                syncFolder();
            }
            HeldFiles.deleteIfExists(part());
            HeldFiles.deleteIfExists(lock());
            close();
        }
    }

    /** Leaves the journal for the next start. */
    @Override
    public void close() throws IOException {
        JournalLock held = claim;
        claim = null;
        written = null;
        if (held != null) {
            held.close();
        }
    }

    Path file() {
        return folder.resolve(id + EXTENSION);
    }

    /** Returns whether the journal is now this process's. */
    boolean claim(BooleanSupplier isFreeWithoutLocks) throws IOException {
        claim = JournalLock.on(lock(), isFreeWithoutLocks);
        return claim != null;
    }

    /** Goes on with a file that an earlier run wrote. */
    void resume(JournalContent replay) {
        written = replay.draft();
        end = replay.end();
        planCompaction(replay.firstEnd());
    }

    private boolean isAsLeft() {
        return file().toFile().length() >= end;
    }

    private void append(Draft last, Draft draft) throws IOException, RecordException {
        try (FileChannel file = HeldFiles.retrying(() -> FileChannel.open(file(), StandardOpenOption.WRITE))) {
            // A crash or a full disk may have left a torn frame.
            file.truncate(end);
            FrameOutput frame = new FrameOutput(file, end);
            DraftCodec.write(last, draft, frame);
            end = frame.finish();
            written = draft;
        }
    }

    private void compactIfGrown(Draft draft) throws RecordException {
        if (end > compactAt) {
            try {
                rewrite(draft);
            } catch (IOException noRoom) {
                // The long journal is as good as the short one, and small frames may still fit.
                planCompaction(end);
            }
        }
    }

    private void rewrite(Draft draft) throws IOException, RecordException {
        secureClaim();
        try {
            long length;
            try (FileChannel file = FileChannel.open(part(), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                FrameOutput.writeAt(file.truncate(0), 0, JournalContent.preamble());
                FrameOutput frame = new FrameOutput(file, JournalContent.PREAMBLE_BYTES);
                DraftCodec.write(null, draft, frame);
                length = frame.finish();
            }
            HeldFiles.move(part(), file(), StandardCopyOption.ATOMIC_MOVE);
            written = draft;
            end = length;
            planCompaction(length);
            syncFolder();
        } finally {
            HeldFiles.deleteIfExists(part());
        }
    }

    private void secureClaim() throws IOException {
        if (claim != null && claim.stands()) {
            return;
        }
        close();
        createPrivateFolder();
        if (!claim(() -> true)) {
            throw new FileSystemException(lock().toString(), null, JournalFolder.TEXT.get("taken"));
        }
    }

    private void createPrivateFolder() throws IOException {
        Files.createDirectories(requireNonNull(folder.getParent()));
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.createDirectories(
                    folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        } else {
            Files.createDirectories(folder);
        }
    }

    private void planCompaction(long compactLength) {
        compactAt = compactLength + Math.max(compactLength, LEAST_GROWTH);
    }

    /** A new name survives a power cut only once its folder is on disk. */
    private void syncFolder() {
        try (FileChannel entries = FileChannel.open(folder)) {
            entries.force(true);
        } catch (IOException unsupported) {
            // Windows cannot open a folder, and does not need to.
        }
    }

    private Path part() {
        return folder.resolve(id + ".part");
    }

    private Path lock() {
        return folder.resolve(id + LOCK_EXTENSION);
    }
}
