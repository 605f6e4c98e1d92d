package fivefold.records.files;

import java.io.IOException;
import java.io.InputStream;

/** Unlike {@link java.io.FilterInputStream}, this leads every way of reading and skipping through one method. */
abstract class BlockStream extends InputStream {
    private final InputStream in;

    BlockStream(InputStream in) {
        this.in = in;
    }

    @Override
    public final int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        return in.read(bytes, offset, length);
    }

    @Override
    public final void close() throws IOException {
        in.close();
    }
}
