package fivefold.lan.host;

import fivefold.lan.wire.Frames;
import fivefold.lan.wire.Tls;
import java.io.IOException;
import java.net.InetAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * A socket of the host's that never blocks. What the other end does not take yet waits in a queue. A frame is encrypted
 * only when its turn comes, so one that goes to a whole class is in memory once.
 */
final class EncryptedChannel {
    private static final int MOST_FRAMES_WAITING = 20_000;

    /** So that no connection keeps the host from the others. */
    private static final int BYTES_A_TURN = 32 << 10;

    private final SocketChannel channel;
    private final SelectionKey key;
    private final Tls tls;
    private final Deque<ByteBuffer> waiting = new ArrayDeque<>();
    private ByteBuffer outgoing = ByteBuffer.allocate(0);
    private long lastTaken = System.nanoTime();

    EncryptedChannel(SocketChannel channel, Selector selector, Tls tls) throws IOException {
        this.channel = channel;
        this.tls = tls;
        key = channel.configureBlocking(false).register(selector, SelectionKey.OP_READ);
        channel.setOption(StandardSocketOptions.TCP_NODELAY, true);
    }

    InetAddress address() {
        return channel.socket().getInetAddress();
    }

    SelectionKey key() {
        return key;
    }

    Tls tls() {
        return tls;
    }

    boolean isClosed() {
        return !channel.isOpen();
    }

    /** Leaves what arrives with the system until the next {@link #write}. */
    void pause() {
        key.interestOps(0);
    }

    /** Fills the buffer with bytes as they came, and returns false at their end. */
    boolean read(ByteBuffer buffer) throws IOException {
        boolean open = channel.read(buffer.clear()) >= 0;
        buffer.flip();
        return open;
    }

    void add(Frames frames) {
        lastTaken = isDrained() ? System.nanoTime() : lastTaken;
        waiting.addAll(frames.buffers());
    }

    /** One frame, in place of a handshake. */
    void addUnencrypted(Frames frame) {
        outgoing = frame.buffers().get(0);
    }

    /** With {@code last}, the other end is told once nothing more will come. */
    void write(boolean last) throws IOException {
        for (int written = 0; written < BYTES_A_TURN && refill(); ) {
            int count = channel.write(outgoing);
            lastTaken = count > 0 ? System.nanoTime() : lastTaken;
            written += count;
            if (outgoing.hasRemaining()) {
                break;
            }
        }
        if (last && isDrained()) {
            channel.shutdownOutput();
        }
        key.interestOps(SelectionKey.OP_READ | (isDrained() ? 0 : SelectionKey.OP_WRITE));
    }

    boolean isBackedUp(long now, long patience) {
        return waiting.size() > MOST_FRAMES_WAITING || (!isDrained() && now - lastTaken > patience);
    }

    void close() {
        waiting.clear();
        try {
            channel.close();
        } catch (IOException gone) {
            key.cancel();
        }
    }

    private boolean isDrained() {
        return waiting.isEmpty() && !outgoing.hasRemaining();
    }

    private boolean refill() throws IOException {
        if (!outgoing.hasRemaining()) {
            if (!waiting.isEmpty()) {
                tls.encrypt(waiting.removeFirst());
            }
            outgoing = ByteBuffer.wrap(tls.takeOutput());
        }
        return outgoing.hasRemaining();
    }
}
