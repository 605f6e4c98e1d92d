package fivefold.records.files;

import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Puts what went wrong with a file into the user's words. */
final class FileFaults {
    static final Messages TEXT = Messages.of(FileFaults.class);

    private FileFaults() {}

    static RecordException of(String key, Object... arguments) {
        return new RecordException(TEXT.get(key, arguments));
    }

    static RecordException refusal(RuntimeException refusal) {
        return new RecordException(String.valueOf(refusal.getMessage()));
    }

    static RecordException of(IOException failure) {
        RecordException fault = new RecordException(describe(failure));
        fault.initCause(failure);
        return fault;
    }

    private static String describe(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return TEXT.get("io.missing");
        }
        if (failure instanceof AccessDeniedException) {
            return TEXT.get("io.denied");
        }
        // The system's own words, such as "No space left on device", without the name of a temporary file.
        String reason = failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
        return Objects.requireNonNullElseGet(reason, () -> TEXT.get("io.failed"));
    }
}
