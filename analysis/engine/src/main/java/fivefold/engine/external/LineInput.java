package fivefold.engine.external;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Lines that end in CR, LF or both, from a source that may send any bytes and never end a line. */
public final class LineInput {
    private static final int LONGEST_LINE = 8192;

    private final InputStream in;
    private final byte[] line = new byte[LONGEST_LINE];

    public LineInput(InputStream in) {
        this.in = new BufferedInputStream(in);
    }

    /** The next line that is not blank, stripped, or null at the end. One that is too long comes in pieces. */
    public @Nullable String next() throws IOException {
        while (true) {
            int length = 0;
            int next = in.read();
            if (next < 0) {
                return null;
            }
            while (next >= 0 && next != '\n' && next != '\r') {
                line[length++] = (byte) next;
                next = length < LONGEST_LINE ? in.read() : '\n';
            }
            String text =
                    new String(line, 0, length, UTF_8).replace("\uFEFF", "").strip();
            if (!text.isEmpty()) {
                return text;
            }
        }
    }
}
