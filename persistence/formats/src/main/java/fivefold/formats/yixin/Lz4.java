package fivefold.formats.yixin;

import fivefold.formats.tree.ByteInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PushbackInputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import net.jpountz.lz4.LZ4Factory;
import net.jpountz.lz4.LZ4FrameOutputStream;
import net.jpountz.xxhash.XXHashFactory;
import org.apache.commons.compress.compressors.lz4.FramedLZ4CompressorInputStream;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.jspecify.annotations.Nullable;

/** The LZ4 frame that is usually around a database. */
final class Lz4 {
    private static final byte[] MAGIC = {0x04, 0x22, 0x4D, 0x18};

    private Lz4() {}

    /** The frame is cut off, or its bytes make no sense. */
    static final class Broken extends IOException {
        private Broken(Exception cause) {
            super(cause);
        }
    }

    static boolean begins(byte[] head) {
        return head.length >= MAGIC.length && Arrays.equals(head, 0, MAGIC.length, MAGIC, 0, MAGIC.length);
    }

    /** The data of a file, whether it is packed or not. */
    static InputStream unpacked(InputStream file) throws IOException {
        PushbackInputStream in = new PushbackInputStream(file, MAGIC.length);
        byte[] head = in.readNBytes(MAGIC.length);
        in.unread(head);
        return begins(head) ? new FrameStream(new ByteInput(in)) : in;
    }

    static boolean isUnpacking(InputStream data) {
        return data instanceof FrameStream;
    }

    /** Closing it leaves the file open. Each block has a checksum, as one for the whole would load native code. */
    static OutputStream packing(OutputStream file) throws IOException {
        long unknownSize = -1;
        return new LZ4FrameOutputStream(
                CloseShieldOutputStream.wrap(file),
                LZ4FrameOutputStream.BLOCKSIZE.SIZE_64KB,
                unknownSize,
                LZ4Factory.safeInstance().fastCompressor(),
                XXHashFactory.safeInstance().hash32(),
                LZ4FrameOutputStream.FLG.Bits.BLOCK_INDEPENDENCE,
                LZ4FrameOutputStream.FLG.Bits.BLOCK_CHECKSUM);
    }

    private static final class FrameStream extends InputStream {
        private final ByteInput file;
        private @Nullable InputStream frame;

        FrameStream(ByteInput file) {
            this.file = file;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            try {
                if (frame == null) {
                    frame = new FramedLZ4CompressorInputStream(new Packed(file));
                }
                return frame.read(bytes, offset, length);
            } catch (UncheckedIOException ofTheDisk) {
                throw ofTheDisk.getCause();
            } catch (IOException | IllegalArgumentException nonsense) {
                throw new Broken(nonsense);
            }
        }
    }

    /** Passes the failures of the disk on unchecked, to tell them from the decoder's complaints. */
    @SuppressWarnings(
            "InputStreamSlowMultibyteRead") // the bytes are buffered already, and the decoder takes few at a time
    private static final class Packed extends InputStream {
        private final ByteInput file;

        Packed(ByteInput file) {
            this.file = file;
        }

        @Override
        public int read() {
            try {
                return file.read();
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
    }
}
