package fivefold.lan.host;

import fivefold.game.text.Ids;
import fivefold.lan.wire.FrameReader;
import fivefold.lan.wire.Frames;
import fivefold.lan.wire.Message;
import fivefold.lan.wire.Protocol;
import fivefold.lan.wire.ProtocolViolation;
import java.io.IOException;
import java.net.InetAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.CancelledKeyException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/** One connection to the host. Nothing here blocks: what the other end does not take yet waits in a queue of its own. */
final class Peer implements Link {
    private static final long FAREWELL_NANOS = Duration.ofSeconds(1).toNanos();
    private static final int MOST_FRAMES_WAITING = 20_000;

    private final SocketChannel channel;
    private final SelectionKey key;
    private final HostLimits limits;
    private final FrameReader reader = new FrameReader(false);
    private final Deque<ByteBuffer> waiting = new ArrayDeque<>();
    private long lastHeard = System.nanoTime();
    private long lastTaken = lastHeard;
    private double credit;
    private boolean greeted;

    /** Why the connection is ending; empty while it is not. */
    private String ending = "";

    private long endingSince;

    Peer(SocketChannel channel, Selector selector, HostLimits limits) throws IOException {
        this.channel = channel;
        this.limits = limits;
        credit = 2.0 * limits.messagesASecond();
        channel.configureBlocking(false).register(selector, SelectionKey.OP_READ);
        channel.setOption(StandardSocketOptions.TCP_NODELAY, true);
        key = channel.keyFor(selector);
    }

    @Override
    public InetAddress address() {
        return channel.socket().getInetAddress();
    }

    SelectionKey key() {
        return key;
    }

    boolean hasGreeted() {
        return greeted;
    }

    String ending() {
        return ending;
    }

    boolean isClosed() {
        return !channel.isOpen();
    }

    void send(Message message) {
        send(Frames.of(message));
    }

    @Override
    public void send(Frames frames) {
        if (ending.isEmpty()) {
            lastTaken = waiting.isEmpty() ? System.nanoTime() : lastTaken;
            waiting.addAll(frames.buffers());
            write();
        }
    }

    /** Says why, and closes once that has had time to arrive. */
    @Override
    public void refuse(Protocol.Refusal reason, String detail) {
        send(Message.of("refused").with("reason", reason).with("detail", detail).with("protocol", Protocol.VERSION));
        if (ending.isEmpty()) {
            ending = (Ids.of(reason) + " " + detail).strip();
            endingSince = System.nanoTime();
            write();
        }
    }

    void close(String why) {
        ending = ending.isEmpty() ? why : ending;
        waiting.clear();
        try {
            channel.close();
        } catch (IOException gone) {
            key.cancel();
        }
    }

    /** Reads one buffer at most, so that no peer can keep the host from the others. */
    void read(ByteBuffer buffer, Consumer<Message> receiver) {
        try {
            if (channel.read(buffer.clear()) < 0) {
                close("hung up");
            }
            buffer.flip();
            while (ending.isEmpty() && buffer.hasRemaining()) {
                Message message = reader.next(buffer);
                if (message != null && admit(message)) {
                    receiver.accept(message);
                }
            }
        } catch (ProtocolViolation violation) {
            refuse(Protocol.Refusal.MALFORMED, String.valueOf(violation.getMessage()));
        } catch (IOException broken) {
            close("cut off");
        }
    }

    void write() {
        try {
            while (!waiting.isEmpty()) {
                lastTaken = channel.write(waiting.getFirst()) > 0 ? System.nanoTime() : lastTaken;
                if (waiting.getFirst().hasRemaining()) {
                    break;
                }
                waiting.removeFirst();
            }
            if (waiting.isEmpty() && !ending.isEmpty()) {
                channel.shutdownOutput();
            }
            key.interestOps(SelectionKey.OP_READ | (waiting.isEmpty() ? 0 : SelectionKey.OP_WRITE));
        } catch (IOException | CancelledKeyException broken) {
            close("cut off");
        }
    }

    void checkTimes(long now) {
        long patience = limits.silence().toNanos();
        if (!ending.isEmpty() ? now - endingSince > FAREWELL_NANOS : now - lastHeard > patience) {
            close("silent");
        } else if (waiting.size() > MOST_FRAMES_WAITING || (!waiting.isEmpty() && now - lastTaken > patience)) {
            close("reads too slowly");
        }
    }

    /** Only whole messages count as signs of life, so a trickle of bytes holds no connection open. */
    private boolean admit(Message message) {
        long now = System.nanoTime();
        credit = Math.min(2.0 * limits.messagesASecond(), credit + (now - lastHeard) / 1e9 * limits.messagesASecond())
                - 1;
        lastHeard = now;
        if (message.type().equals("hello") == greeted) {
            throw new ProtocolViolation("hello comes first, and once");
        }
        greeted = true;
        if (credit < 0) {
            refuse(Protocol.Refusal.FLOOD, "");
        }
        return credit >= 0;
    }
}
