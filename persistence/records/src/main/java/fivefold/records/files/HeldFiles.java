package fivefold.records.files;

import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.CopyOption;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Changes files that another program may hold for a moment. Windows refuses to replace or delete a file that is open, and
 * scanners, indexers and synchronisers open each one as soon as it is written. Not for the UI thread.
 */
public final class HeldFiles {
    static final boolean ON_WINDOWS = File.separatorChar == '\\';

    /** About a second and a half in all. */
    private static final List<Integer> PAUSES_MILLIS = List.of(10, 20, 50, 100, 200, 400, 800);

    /** A call that has changed nothing if it is refused. */
    public interface Change<T> {
        T make() throws IOException;
    }

    private HeldFiles() {}

    public static void move(Path from, Path to, CopyOption... options) throws IOException {
        retrying(() -> Files.move(from, to, options));
    }

    public static boolean deleteIfExists(Path file) throws IOException {
        return retrying(() -> Files.deleteIfExists(file));
    }

    public static <T> T retrying(Change<T> change) throws IOException {
        return ON_WINDOWS ? retrying(change, PAUSES_MILLIS) : change.make();
    }

    static <T> T retrying(Change<T> change, List<Integer> pausesMillis) throws IOException {
        for (int pause : pausesMillis) {
            try {
                return change.make();
            } catch (FileSystemException refusal) {
                if (!mayBeHeld(refusal) || !sleep(pause)) {
                    throw refusal;
                }
            }
        }
        try {
            return change.make();
        } catch (AccessDeniedException refusal) {
            // Windows gives one error for both, and a sheet that is still open in Excel is the likelier.
            throw new FileSystemException(refusal.getFile(), refusal.getOtherFile(), FileFaults.TEXT.get("io.held"));
        }
    }

    /** Java has no class for a sharing violation, and its words are in the system's language. */
    private static boolean mayBeHeld(FileSystemException refusal) {
        return refusal instanceof AccessDeniedException || refusal.getClass() == FileSystemException.class;
    }

    private static boolean sleep(int millis) {
        try {
            Thread.sleep(millis);
            return true;
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
