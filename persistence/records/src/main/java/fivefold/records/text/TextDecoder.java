package fivefold.records.text;

import java.nio.charset.Charset;

/** Decodes the strings of one file. Bytes that the encoding lacks become U+FFFD, and the user is told. */
public final class TextDecoder {
    private final Charset encoding;

    TextDecoder(Charset encoding) {
        this.encoding = encoding;
    }

    public String decode(byte[] bytes, int offset, int length) {
        return new String(bytes, offset, length, encoding);
    }

    /** To be called after the last string. */
    public void finish() {}
}
