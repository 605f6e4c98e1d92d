package fivefold.session.records;

import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * How a record's file is written, so that it can be written back in the same way.
 *
 * @param format the identifier of a record format
 * @param encoding of the file's text; null leaves it to the format
 */
public record FileOrigin(String format, @Nullable Charset encoding) {
    /** Fivefold's own record, which holds everything. */
    public static final FileOrigin OWN = new FileOrigin("json", null);

    /** An archive, which no format writes back. */
    public static FileOrigin packed(@Nullable Charset encoding) {
        return new FileOrigin("archive", encoding);
    }

    public boolean isForeign() {
        return !format.equals(OWN.format);
    }
}
