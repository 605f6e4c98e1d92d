package fivefold.records.recovery;

import fivefold.game.study.NodePath;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32C;

/** Streams one frame into a file. Its header comes last, so a frame that was cut short has none. */
final class FrameOutput {
    private static final int LONGEST_NUMBER = 5;

    private final FileChannel file;
    private final long start;
    private final ByteBuffer buffer = ByteBuffer.allocate(1 << 16);
    private final CRC32C checksum = new CRC32C();
    private long length;

    FrameOutput(FileChannel file, long start) {
        this.file = file;
        this.start = start;
    }

    void word(int word) throws IOException {
        makeRoom(Short.BYTES);
        buffer.putShort((short) word);
    }

    /** Seven bits a byte, the lowest first. */
    void number(int number) throws IOException {
        makeRoom(LONGEST_NUMBER);
        int rest = number;
        for (; rest >= 0x80; rest >>>= 7) {
            buffer.put((byte) (rest | 0x80));
        }
        buffer.put((byte) rest);
    }

    void flag(boolean isSet) throws IOException {
        number(isSet ? 1 : 0);
    }

    void path(NodePath path) throws IOException {
        number(path.depth());
        for (int index : path.indices()) {
            number(index);
        }
    }

    void text(String text) throws IOException {
        bytes(text.getBytes(StandardCharsets.UTF_8));
    }

    void bytes(byte[] bytes) throws IOException {
        number(bytes.length);
        for (int done = 0; done < bytes.length; ) {
            makeRoom(1);
            int piece = Math.min(buffer.remaining(), bytes.length - done);
            buffer.put(bytes, done, piece);
            done += piece;
        }
    }

    /** Returns where the frame ends, once all of it would survive a power cut. */
    long finish() throws IOException {
        drain();
        writeAt(file, start, new FrameHeader(length, (int) checksum.getValue()).bytes());
        file.force(false);
        return start + FrameHeader.BYTES + length;
    }

    static void writeAt(FileChannel file, long position, ByteBuffer bytes) throws IOException {
        while (bytes.hasRemaining()) {
            file.write(bytes, position + bytes.position());
        }
    }

    private void makeRoom(int bytes) throws IOException {
        if (buffer.remaining() < bytes) {
            drain();
        }
    }

    private void drain() throws IOException {
        checksum.update(buffer.array(), 0, buffer.position());
        writeAt(file, start + FrameHeader.BYTES + length, buffer.flip());
        length += buffer.limit();
        buffer.clear();
    }
}
