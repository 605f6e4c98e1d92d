package fivefold.records.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.function.Consumer;

/** Decodes a text file. Unlike {@link InputStreamReader} it says on which line bytes did not fit the encoding. */
public final class TextReader extends Reader {
    private static final int BUFFER_SIZE = 1 << 16;

    private final InputStream in;
    private final CharsetDecoder decoder;
    private final Consumer<String> warnings;
    private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER_SIZE).flip();
    private final CharBuffer chars = CharBuffer.allocate(BUFFER_SIZE).flip();
    private String ending = "";
    private boolean drained;
    private boolean exhausted;
    private boolean atLineStart = true;
    private long line = 1;
    private long faults;
    private long firstFaultLine;

    TextReader(InputStream in, Charset encoding, Consumer<String> warnings) {
        this.in = in;
        this.decoder = encoding.newDecoder();
        this.warnings = warnings;
    }

    @Override
    public int read(char[] target, int offset, int length) throws IOException {
        while (!chars.hasRemaining()) {
            if (!drained || bytes.hasRemaining()) {
                decodeMore();
            } else if (ending.isEmpty()) {
                exhausted = true;
                return -1;
            } else {
                chars.clear().put(ending).flip();
                ending = "";
            }
        }
        int count = Math.min(length, chars.remaining());
        chars.get(target, offset, count);
        return count;
    }

    /** Adds a few characters after the file's own. */
    public TextReader followedBy(String text) {
        ending = text;
        return this;
    }

    /** Whether more was asked for than there is. */
    public boolean isExhausted() {
        return exhausted;
    }

    @Override
    public void close() throws IOException {
        if (faults > 0) {
            warnings.accept(Texts.TEXT.get(
                    "faults.lines", faults, Encodings.nameOf(decoder.charset()), Long.toString(firstFaultLine)));
            faults = 0;
        }
        in.close();
    }

    private void decodeMore() throws IOException {
        // One place stays free for a replacement.
        CoderResult stop = decoder.decode(bytes, chars.clear().limit(BUFFER_SIZE - 1), drained);
        chars.limit(BUFFER_SIZE).position(withoutMarks(chars.array(), chars.position()));
        if (stop.isError()) {
            firstFaultLine = faults++ == 0 ? line : firstFaultLine;
            // A stray byte must not take a bracket or a quote with it.
            boolean nextIsAscii =
                    stop.length() > 1 && bytes.get(bytes.position() + 1) >= 0 && !Texts.isUtf16(decoder.charset());
            bytes.position(bytes.position() + (nextIsAscii ? 1 : stop.length()));
            chars.put(Texts.REPLACEMENT);
        } else if (stop.isUnderflow() && !drained) {
            int count = in.read(bytes.compact().array(), bytes.position(), bytes.remaining());
            drained = count < 0;
            bytes.position(bytes.position() + Math.max(count, 0)).flip();
        }
        chars.flip();
    }

    /** Counts lines, and drops the byte-order marks at their starts, where joining files leaves them too. */
    private int withoutMarks(char[] text, int length) {
        int kept = 0;
        for (int i = 0; i < length; i++) {
            char next = text[i];
            if (next != Texts.BYTE_ORDER_MARK || !atLineStart) {
                text[kept++] = next;
                atLineStart = next == '\n';
                line += atLineStart ? 1 : 0;
            }
        }
        return kept;
    }
}
