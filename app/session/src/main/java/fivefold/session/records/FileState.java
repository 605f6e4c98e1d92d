package fivefold.session.records;

import fivefold.game.study.Study;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What an open record knows of its file.
 *
 * @param name for its tab
 * @param stored the file as it was when the record was last read or written; null if it has none
 * @param saved the study that need not be saved; null if closing the record would lose any
 */
public record FileState(
        String name,
        @Nullable StoredFile stored,
        FileOrigin origin,
        @Nullable Study saved) {

    /** Of a file that holds this study. */
    public static FileState of(StoredFile file, FileOrigin origin, Study study) {
        return new FileState(String.valueOf(file.path().getFileName()), file, origin, study);
    }

    public @Nullable Path path() {
        return stored == null ? null : stored.path();
    }

    /** Whether the file on disk is still the one that the record was read from or last written to. */
    public boolean matches(StoredFile onDisk) {
        return onDisk.equals(stored);
    }

    /** For when no file holds the study any more. */
    public FileState unsaved() {
        return new FileState(name, stored, origin, null);
    }
}
