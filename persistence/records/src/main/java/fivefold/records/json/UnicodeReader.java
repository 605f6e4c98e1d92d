package fivefold.records.json;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;

/**
 * Decodes UTF-8 or UTF-16, with or without a byte-order mark. Unlike {@link java.io.InputStreamReader} it delivers all
 * the text before a bad byte first, so that the parser knows the line.
 */
final class UnicodeReader extends Reader {
    private static final int BUFFER_SIZE = 1 << 16;

    private final InputStream in;
    private final CharsetDecoder decoder;
    private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER_SIZE);
    private final CharBuffer chars = CharBuffer.allocate(BUFFER_SIZE).flip();
    private boolean exhausted;

    UnicodeReader(InputStream in, CodingErrorAction onBadBytes) throws IOException {
        this.in = in;
        byte[] start = in.readNBytes(3);
        Charset charset = charsetOf(start);
        decoder = charset.newDecoder().onMalformedInput(onBadBytes);
        bytes.put(start).flip();
        byte[] mark = "\uFEFF".getBytes(charset);
        if (start.length >= mark.length && bytes.slice(0, mark.length).equals(ByteBuffer.wrap(mark))) {
            bytes.position(mark.length);
        }
    }

    /** Without a mark, the zero half of a record's first character, which is ASCII, gives UTF-16 away. */
    static Charset charsetOf(byte[] start) {
        if (start.length < 2) {
            return StandardCharsets.UTF_8;
        }
        if (start[0] == 0 || start[0] == (byte) 0xFE) {
            return StandardCharsets.UTF_16BE;
        }
        return start[1] == 0 || start[0] == (byte) 0xFF ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_8;
    }

    @Override
    public int read(char[] target, int offset, int length) throws IOException {
        while (!chars.hasRemaining()) {
            CoderResult result = decoder.decode(bytes, chars.clear(), false);
            if (chars.flip().hasRemaining()) {
                break;
            }
            if (result.isError()) {
                result.throwException();
            }
            if (!refill()) {
                // Half a character at the end belongs to a file that was cut off, which the parser reports.
                exhausted = true;
                return -1;
            }
        }
        int count = Math.min(length, chars.remaining());
        chars.get(target, offset, count);
        return count;
    }

    /** Whether more was asked for than there is. */
    boolean isExhausted() {
        return exhausted;
    }

    private boolean refill() throws IOException {
        bytes.compact();
        byte[] more = in.readNBytes(bytes.remaining());
        bytes.put(more).flip();
        return more.length > 0;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
