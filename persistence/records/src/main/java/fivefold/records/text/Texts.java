package fivefold.records.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import fivefold.records.RecordSink;
import fivefold.records.RecordSource;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** Opens files that are text throughout. */
public final class Texts {
    private Texts() {}

    /** The beginning of a file as text without a byte-order mark. Only its ASCII can be relied on. */
    public static String ofHead(byte[] head) {
        return new String(head, UTF_8).replace("\uFEFF", "");
    }

    /**
     * The text of a file, without byte-order marks and with its line ends as they are. The sink learns the encoding,
     * and on closing, of any bytes that did not fit it.
     *
     * @param chosen the user's choice; null to find it from the bytes, which are more honest than declarations
     */
    public static Reader open(RecordSource source, @Nullable Charset chosen, RecordSink sink) throws IOException {
        try (InputStream in = source.open()) {
            byte[] all = in.readAllBytes();
            TextSample sample = new TextSample();
            sample.add(all, 0, all.length);
            return new StringReader(
                    sample.decoder(chosen, sink).decode(all, 0, all.length).replace("\uFEFF", ""));
        }
    }
}
