package fivefold.lan.wire;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/** Makes messages of bytes, however those are split or joined. Anything that is no message is a {@link ProtocolViolation}. */
public final class FrameReader {
    private final boolean joinsPieces;
    private final ByteBuffer header = ByteBuffer.allocate(Integer.BYTES);
    private ByteArrayOutputStream pieces = new ByteArrayOutputStream();
    private @Nullable ByteBuffer body;

    public FrameReader(boolean joinsPieces) {
        this.joinsPieces = joinsPieces;
    }

    /** Takes bytes up to the end of the next message, and returns that; null if they run out first. */
    public @Nullable Message next(ByteBuffer bytes) {
        while (bytes.hasRemaining()) {
            ByteBuffer wanted = body == null ? header : body;
            int count = Math.min(wanted.remaining(), bytes.remaining());
            wanted.put(bytes.slice(bytes.position(), count));
            bytes.position(bytes.position() + count);
            Message message = wanted.hasRemaining() ? null : body == null ? beginBody() : finish(wanted);
            if (message != null) {
                return message;
            }
        }
        return null;
    }

    private @Nullable Message beginBody() {
        int length = header.getInt(0);
        if (length < 1 || length > Protocol.FRAME_BYTES) {
            throw new ProtocolViolation("a frame must have from 1 to " + Protocol.FRAME_BYTES + " bytes");
        }
        header.clear();
        body = ByteBuffer.allocate(length);
        return null;
    }

    private @Nullable Message finish(ByteBuffer frame) {
        byte[] json = new byte[frame.capacity()];
        frame.get(0, json);
        body = null;
        Message message = Message.read(json);
        if (!message.type().equals("piece")) {
            return message;
        }
        if (!joinsPieces || pieces.size() > Protocol.MESSAGE_BYTES) {
            throw new ProtocolViolation("a message is too long");
        }
        try {
            pieces.writeBytes(Base64.getDecoder().decode(message.text("data")));
        } catch (IllegalArgumentException malformed) {
            throw new ProtocolViolation("data is not Base64");
        }
        if (!message.flag("last")) {
            return null;
        }
        byte[] whole = pieces.toByteArray();
        pieces = new ByteArrayOutputStream();
        return Message.read(whole);
    }
}
