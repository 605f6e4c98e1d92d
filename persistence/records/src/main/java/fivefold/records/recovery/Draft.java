package fivefold.records.recovery;

import fivefold.game.study.Study;
import fivefold.study.edit.Cursor;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * An open record, as much of it as comes back after a crash.
 *
 * @param source null if the record has no file
 * @param unsaved whether closing the record would lose work
 */
public record Draft(String name, @Nullable Source source, boolean unsaved, Study study, Cursor cursor) {
    /**
     * The file that a record was last read from or written to.
     *
     * @param stamp tells whether the file has changed since
     * @param format the identifier of a record format
     */
    public record Source(
            Path file,
            String stamp,
            String format,
            @Nullable Charset encoding) {}

    /** Whether the record's file holds all of it, so that there is nothing to recover. */
    public boolean isOnFile() {
        return source != null && !unsaved;
    }

    /** Like {@code equals}, but without walking the studies. */
    @SuppressWarnings("ReferenceEquality")
    boolean isSameAs(Draft other) {
        return study == other.study && equals(other);
    }
}
