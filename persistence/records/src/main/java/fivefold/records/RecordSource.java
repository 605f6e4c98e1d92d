package fivefold.records;

import java.io.IOException;
import java.io.InputStream;

/** The bytes of a record: a file, or anything else that can be read more than once. */
public interface RecordSource {
    /** A new, unbuffered stream from the first byte, which the caller closes. */
    InputStream open() throws IOException;

    /** The file's name without its folder, which some formats give a meaning; empty if there is none. */
    default String name() {
        return "";
    }
}
