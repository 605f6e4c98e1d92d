package fivefold.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;

/** The file that takes the stack traces which no user should see. Equinox writes to it too, and keeps it short. */
final class Log {
    private Log() {}

    /** The usual log, or one in {@code fallback} if that cannot be written. */
    static Path fileFor(Folders folders, Path fallback) {
        Path usual = folders.log();
        boolean writable = Files.exists(usual)
                ? Files.isRegularFile(usual) && Files.isWritable(usual)
                : Folders.makeWritable(folders.log().resolveSibling(""));
        return writable ? usual : fallback.resolve(usual.getFileName());
    }

    /** A stream to the end of the log, or to nowhere if that cannot be written. */
    static PrintStream open(Folders folders) {
        OutputStream file;
        try {
            Folders.makeWritable(folders.log().resolveSibling(""));
            file = new FileOutputStream(folders.log().toFile(), true);
        } catch (FileNotFoundException readOnly) {
            file = OutputStream.nullOutputStream();
        }
        return new PrintStream(file, true, UTF_8);
    }

    static void record(Folders folders, Throwable failure) {
        try (PrintStream log = open(folders)) {
            log.println("!FAILURE " + Instant.now());
            failure.printStackTrace(log);
        }
    }
}
