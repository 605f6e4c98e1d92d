package fivefold.records.recovery;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A process's hold on a journal. It is a lock on a file, so the system ends it however the process ends. */
final class JournalLock implements Closeable {
    /** Closing any channel to a file ends all of a process's locks on it, so none that we hold may be opened again. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final @Nullable FileChannel channel;

    private JournalLock(Path file, @Nullable FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    /**
     * Null if someone else holds the lock.
     *
     * @param isFreeWithoutLocks is asked on a disk that has no locks, or cannot be written
     */
    static @Nullable JournalLock on(Path file, BooleanSupplier isFreeWithoutLocks) throws IOException {
        if (!HELD.add(file)) {
            return null;
        }
        FileChannel channel = null;
        boolean free;
        try {
            channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            free = channel.tryLock() != null;
        } catch (IOException noLocks) {
            free = !Thread.currentThread().isInterrupted() && isFreeWithoutLocks.getAsBoolean();
        }
        JournalLock claim = new JournalLock(file, channel);
        if (!free) {
            claim.close();
        }
        return free ? claim : null;
    }

    /** False once the lock's file has been removed, as by someone who clears out the folder. */
    boolean stands() {
        return Files.exists(file);
    }

    @Override
    public void close() throws IOException {
        try {
            if (channel != null) {
                channel.close();
            }
        } finally {
            HELD.remove(file);
        }
    }
}
