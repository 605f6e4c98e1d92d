package fivefold.records.text;

import fivefold.records.RecordSink;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;

/** Decodes the strings of one file. Bytes that the encoding lacks become U+FFFD, and the user is told. */
public final class TextDecoder {
    private static final int EXCERPT_RADIUS = 12;

    private final Charset encoding;
    private final RecordSink sink;
    private int faulty;
    private String example = "";

    TextDecoder(Charset encoding, RecordSink sink) {
        this.encoding = encoding;
        this.sink = sink;
    }

    public String decode(byte[] bytes, int offset, int length) {
        String text = new String(bytes, offset, length, encoding);
        int fault = text.indexOf(Texts.REPLACEMENT);
        if (fault >= 0 && !isValid(ByteBuffer.wrap(bytes, offset, length)) && faulty++ == 0) {
            example = text.substring(
                    Math.max(0, fault - EXCERPT_RADIUS), Math.min(text.length(), fault + EXCERPT_RADIUS));
        }
        return text;
    }

    /** To be called after the last string. */
    public void finish() {
        if (faulty > 0) {
            sink.warn(Texts.TEXT.get(
                    "faults.strings",
                    faulty,
                    Encodings.nameOf(encoding),
                    example.replaceAll("\\p{Cc}", " ").strip()));
        }
    }

    /** A file may hold replacement characters of its own, from an earlier mishap. */
    private boolean isValid(ByteBuffer bytes) {
        return !encoding.newDecoder()
                .decode(bytes, CharBuffer.allocate(2 * bytes.remaining()), true)
                .isError();
    }
}
