package fivefold.lan.wire;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;

/** A message as it goes down the line. It is encoded once, however many it is sent to. */
public final class Frames {
    /** Base64 makes four bytes of three, and the piece needs a few more around them. */
    private static final int PIECE_BYTES = 45 << 10;

    private final List<byte[]> frames = new ArrayList<>();

    private Frames() {}

    public static Frames of(Message message) {
        Frames encoded = new Frames();
        byte[] json = message.bytes();
        if (json.length <= Protocol.FRAME_BYTES) {
            encoded.add(json);
            return encoded;
        }
        for (int from = 0; from < json.length; from += PIECE_BYTES) {
            int to = Math.min(json.length, from + PIECE_BYTES);
            encoded.add(Message.of("piece")
                    .with("data", Base64.getEncoder().encodeToString(Arrays.copyOfRange(json, from, to)))
                    .with("last", to == json.length)
                    .bytes());
        }
        return encoded;
    }

    public List<ByteBuffer> buffers() {
        return frames.stream().map(ByteBuffer::wrap).toList();
    }

    public long size() {
        return frames.stream().mapToLong(frame -> frame.length).sum();
    }

    private void add(byte[] json) {
        frames.add(ByteBuffer.allocate(Integer.BYTES + json.length)
                .putInt(json.length)
                .put(json)
                .array());
    }
}
