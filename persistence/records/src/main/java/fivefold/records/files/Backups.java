package fivefold.records.files;

import fivefold.records.RecordException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** Keeps a copy of a file beside it before it is rewritten: {@code a.lib.bak}, then {@code a.lib.2.bak}. */
final class Backups {
    private Backups() {}

    /** Returns the copy. No earlier one is ever replaced; one with the same content serves again. */
    static Path keep(Path file) throws IOException, RecordException {
        for (int number = 1; ; number++) {
            Path copy = file.resolveSibling(file.getFileName() + (number == 1 ? "" : "." + number) + ".bak");
            if (!Files.exists(copy, LinkOption.NOFOLLOW_LINKS)) {
                write(file, copy);
                return copy;
            }
            if (Files.isRegularFile(copy, LinkOption.NOFOLLOW_LINKS) && Files.mismatch(file, copy) < 0) {
                return copy;
            }
        }
    }

    private static void write(Path file, Path copy) throws IOException, RecordException {
        Replacement.requireWritable(file);
        try (Replacement replacement = Replacement.of(copy, file)) {
            Files.copy(file, replacement.stream());
            replacement.commit();
        }
    }
}
