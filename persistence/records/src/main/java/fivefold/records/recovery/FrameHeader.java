package fivefold.records.recovery;

import java.nio.ByteBuffer;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** What stands before a frame. It has a checksum of its own, by which frames can be found beyond a damaged one. */
record FrameHeader(long length, int checksum) {
    static final int BYTES = 16;

    private static final int FIELD_BYTES = Long.BYTES + Integer.BYTES;
    private static final long LONGEST_FRAME = 1L << 40;

    /** Null if there is no whole, sound header at that offset. */
    static @Nullable FrameHeader at(ByteBuffer bytes, int offset) {
        if (offset + BYTES > bytes.limit()) {
            return null;
        }
        long length = bytes.getLong(offset);
        return length > 0 && length < LONGEST_FRAME && bytes.getInt(offset + FIELD_BYTES) == seal(bytes, offset)
                ? new FrameHeader(length, bytes.getInt(offset + Long.BYTES))
                : null;
    }

    ByteBuffer bytes() {
        ByteBuffer bytes = ByteBuffer.allocate(BYTES).putLong(length).putInt(checksum);
        return bytes.putInt(seal(bytes, 0)).flip();
    }

    private static int seal(ByteBuffer bytes, int offset) {
        CRC32C seal = new CRC32C();
        seal.update(bytes.duplicate().limit(offset + FIELD_BYTES).position(offset));
        return (int) seal.getValue();
    }
}
