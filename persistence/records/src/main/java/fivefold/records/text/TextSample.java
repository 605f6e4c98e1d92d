package fivefold.records.text;

import fivefold.records.RecordSink;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** Gathers the strings of a binary file in a first pass, so that one encoding is chosen for them all. */
public final class TextSample {
    private final ByteArrayOutputStream sample = new ByteArrayOutputStream();

    /** Cheap for ASCII and once there is enough, so every string may be offered. */
    public void add(byte[] bytes, int offset, int length) {
        for (int i = offset; i < offset + length && sample.size() < 1 << 16; i++) {
            if (bytes[i] < 0) {
                sample.write(bytes, offset, length);
                sample.write('\n');
                return;
            }
        }
    }

    /** Chooses the encoding, unless it is {@code known}, and tells the sink. */
    public TextDecoder decoder(@Nullable Charset known, RecordSink sink) {
        Charset encoding = known != null ? known : Encodings.detect(sample.toByteArray());
        if (known != null || sample.size() > 0) {
            sink.decodedAs(encoding);
        }
        return new TextDecoder(encoding);
    }
}
