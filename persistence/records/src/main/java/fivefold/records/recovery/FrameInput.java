package fivefold.records.recovery;

import fivefold.game.study.NodePath;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.util.function.LongConsumer;
import java.util.zip.CRC32C;

/** Reads what {@link FrameOutput} wrote. A frame that makes no sense throws an {@link IllegalArgumentException}. */
final class FrameInput {
    private final FileChannel file;
    private final long end;
    private final LongConsumer progress;
    private final ByteBuffer buffer;
    private long fetched;

    /** {@code progress} is told now and then which byte of the file has been reached. */
    FrameInput(FileChannel file, long start, long end, LongConsumer progress) {
        this.file = file;
        this.end = end;
        this.progress = progress;
        this.buffer = ByteBuffer.allocate((int) Math.min(1 << 16, end - start)).limit(0);
        this.fetched = start;
    }

    /** Reads to the end. */
    int checksum() throws IOException {
        CRC32C checksum = new CRC32C();
        while (fetched < end) {
            fetch();
            checksum.update(buffer);
        }
        return (int) checksum.getValue();
    }

    int word() throws IOException {
        return (next() << Byte.SIZE) | next();
    }

    int number() throws IOException {
        long number = 0;
        for (int shift = 0; ; shift += 7) {
            int piece = next();
            number |= (long) (piece & 0x7F) << shift;
            require(shift < Integer.SIZE && number <= Integer.MAX_VALUE);
            if (piece < 0x80) {
                return (int) number;
            }
        }
    }

    boolean flag() throws IOException {
        return number() != 0;
    }

    NodePath path() throws IOException {
        NodePath path = NodePath.ROOT;
        for (int left = number(); left > 0; left--) {
            path = path.child(number());
        }
        return path;
    }

    String text() throws IOException {
        return new String(bytes(), StandardCharsets.UTF_8);
    }

    byte[] bytes() throws IOException {
        int length = number();
        require(length <= buffer.remaining() + end - fetched);
        byte[] bytes = new byte[length];
        for (int i = 0; i < length; i++) {
            bytes[i] = (byte) next();
        }
        return bytes;
    }

    static void require(boolean makesSense) {
        if (!makesSense) {
            throw new IllegalArgumentException("Not a frame of this journal");
        }
    }

    /** Fills the buffer from a position, as far as the file goes, and leaves it ready to be read. */
    static ByteBuffer readAt(FileChannel file, long position, ByteBuffer buffer) throws IOException {
        int read = 0;
        while (buffer.hasRemaining() && read >= 0) {
            read = file.read(buffer, position + buffer.position());
        }
        return buffer.flip();
    }

    private int next() throws IOException {
        if (!buffer.hasRemaining()) {
            fetch();
        }
        return Byte.toUnsignedInt(buffer.get());
    }

    private void fetch() throws IOException {
        progress.accept(fetched);
        readAt(file, fetched, buffer.clear().limit((int) Math.min(buffer.capacity(), end - fetched)));
        require(buffer.hasRemaining());
        fetched += buffer.remaining();
    }
}
