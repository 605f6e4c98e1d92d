package fivefold.records.files;

import fivefold.records.RecordException;
import java.io.IOException;
import java.nio.file.Path;

/** The atomic save of records, for small files that are not records. */
public final class SafeFiles {
    private SafeFiles() {}

    /** Unless this returns, the old file is as it was. */
    public static void write(Path file, byte[] content) throws IOException, RecordException {
        try (Replacement replacement = Replacement.of(file)) {
            replacement.stream().write(content);
            replacement.commit();
        }
    }
}
