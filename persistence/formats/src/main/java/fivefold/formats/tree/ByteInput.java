package fivefold.formats.tree;

import java.io.IOException;
import java.io.InputStream;

/** A buffered stream that knows its offset, and takes no lock for each byte. */
public final class ByteInput {
    private final InputStream in;
    private final byte[] buffer = new byte[1 << 16];
    private int next;
    private int end;
    private long before;

    public ByteInput(InputStream in) {
        this.in = in;
    }

    /** An offset in words. */
    public static String place(long offset) {
        return Refusals.TEXT.get("place.byte", Long.toString(offset));
    }

    /** The number of bytes taken so far. */
    public long offset() {
        return before + next;
    }

    /** The next byte without taking it, or -1 at the end. */
    public int peek() throws IOException {
        return next < end || fill() ? buffer[next] & 0xFF : -1;
    }

    /** The next byte, or -1 at the end. */
    public int read() throws IOException {
        return next < end || fill() ? buffer[next++] & 0xFF : -1;
    }

    /** Fills the beginning of an array; false if the stream ends first. */
    public boolean read(byte[] target, int length) throws IOException {
        for (int done = 0; done < length; ) {
            if (peek() < 0) {
                return false;
            }
            int count = Math.min(length - done, end - next);
            System.arraycopy(buffer, next, target, done, count);
            next += count;
            done += count;
        }
        return true;
    }

    /** Takes all that is left as long as it is what editors and transfers add to a file; true if that was all. */
    public boolean skipPadding() throws IOException {
        int endOfFileMark = 0x1A;
        while (peek() == 0 || peek() == '\r' || peek() == '\n' || peek() == endOfFileMark) {
            next++;
        }
        return peek() < 0;
    }

    private boolean fill() throws IOException {
        before += end;
        next = 0;
        end = 0;
        end = Math.max(in.read(buffer), 0);
        return end > 0;
    }
}
