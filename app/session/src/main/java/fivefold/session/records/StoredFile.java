package fivefold.session.records;

import fivefold.records.files.FileStamp;
import java.io.IOException;
import java.nio.file.Path;

/**
 * A record's file, as it was when the record was last read or written.
 *
 * @param path its real path, by which a second opening is recognised
 * @param stamp changes when the file does; empty if there is no file
 */
public record StoredFile(Path path, String stamp) {
    /** Reads the disk, so it is not for the UI thread. */
    public static StoredFile lookAt(Path file) {
        try {
            return new StoredFile(file.toRealPath(), FileStamp.of(file));
        } catch (IOException missing) {
            return new StoredFile(file.toAbsolutePath().normalize(), "");
        }
    }

    public boolean exists() {
        return !stamp.isEmpty();
    }
}
