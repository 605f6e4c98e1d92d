package fivefold.formats.tree;

import java.io.IOException;
import java.io.OutputStream;

/** A buffer before a stream that takes no lock for each byte. */
public final class ByteOutput {
    private final OutputStream out;
    private final byte[] buffer = new byte[1 << 16];
    private int length;

    public ByteOutput(OutputStream out) {
        this.out = out;
    }

    /** Writes the low eight bits. */
    public void write(int value) throws IOException {
        if (length == buffer.length) {
            drain();
        }
        buffer[length++] = (byte) value;
    }

    public void write(byte[] bytes) throws IOException {
        for (byte value : bytes) {
            write(value);
        }
    }

    /** Passes on what has been written. */
    public void drain() throws IOException {
        out.write(buffer, 0, length);
        length = 0;
    }
}
