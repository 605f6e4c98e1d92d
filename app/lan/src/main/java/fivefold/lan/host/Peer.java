package fivefold.lan.host;

import fivefold.game.text.Ids;
import fivefold.lan.wire.FrameReader;
import fivefold.lan.wire.Frames;
import fivefold.lan.wire.Message;
import fivefold.lan.wire.Protocol;
import fivefold.lan.wire.ProtocolViolation;
import fivefold.lan.wire.Tls;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.nio.channels.CancelledKeyException;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One connection to the host, from its handshake to its end, held to the host's limits. */
final class Peer implements Link {
    private static final long FAREWELL_NANOS = Duration.ofSeconds(1).toNanos();

    private final EncryptedChannel channel;
    private final HostLimits limits;
    private final FrameReader reader = new FrameReader(false);
    private long lastHeard = System.nanoTime();
    private double credit;
    private Stage stage = Stage.HANDSHAKE;

    /** Why the connection is ending; empty while it is not. */
    private String ending = "";

    private long endingSince;

    private enum Stage {
        HANDSHAKE,
        ENCRYPTED,
        GREETED
    }

    Peer(EncryptedChannel channel, HostLimits limits) {
        this.channel = channel;
        this.limits = limits;
        credit = 2.0 * limits.messagesASecond();
    }

    @Override
    public InetAddress address() {
        return channel.address();
    }

    EncryptedChannel channel() {
        return channel;
    }

    boolean isShakingHands() {
        return stage == Stage.HANDSHAKE && ending.isEmpty();
    }

    boolean hasGreeted() {
        return stage == Stage.GREETED;
    }

    String ending() {
        return ending;
    }

    boolean isClosed() {
        return channel.isClosed();
    }

    @Override
    public void send(Frames frames) {
        if (ending.isEmpty()) {
            channel.add(frames);
            write();
        }
    }

    /** Says why, and closes once that has had time to arrive. */
    @Override
    public void refuse(Protocol.Refusal reason, String detail) {
        if (isShakingHands()) {
            close(Ids.of(reason));
        } else if (ending.isEmpty()) {
            channel.add(refusal(reason, detail));
            end((Ids.of(reason) + " " + detail).strip());
        }
    }

    void close(String why) {
        ending = ending.isEmpty() ? why : ending;
        channel.close();
    }

    /** Sends what a step of the handshake has left to send. */
    void afterHandshakeStep(Tls.@Nullable Failure failure) {
        if (failure == null) {
            if (channel.tls().isReady()) {
                stage = Stage.ENCRYPTED;
                lastHeard = System.nanoTime();
            }
            write();
        } else if (failure.reason() == Tls.Failure.Reason.UNENCRYPTED) {
            channel.addUnencrypted(refusal(Protocol.Refusal.PROTOCOL, "connections are encrypted"));
            end("an older version, which does not encrypt");
        } else {
            end("a wrong code, or no handshake: " + failure.getMessage());
        }
    }

    /** Reads one buffer at most, so that no peer can keep the host from the others. Returns whether to go on with it. */
    boolean fill(ByteBuffer buffer) {
        try {
            if (!channel.read(buffer)) {
                close("hung up");
            }
        } catch (IOException broken) {
            close("cut off");
        }
        return ending.isEmpty();
    }

    void read(ByteBuffer buffer, Consumer<Message> receiver) {
        if (!fill(buffer)) {
            return;
        }
        try {
            ByteBuffer plain = channel.tls().decrypt(buffer);
            while (ending.isEmpty() && plain.hasRemaining()) {
                Message message = reader.next(plain);
                if (message != null && admit(message)) {
                    receiver.accept(message);
                }
            }
        } catch (ProtocolViolation violation) {
            refuse(Protocol.Refusal.MALFORMED, String.valueOf(violation.getMessage()));
        } catch (IOException altered) {
            close("cannot be decrypted: " + altered.getMessage());
        }
    }

    void write() {
        try {
            channel.write(!ending.isEmpty());
        } catch (IOException | CancelledKeyException broken) {
            close("cut off");
        }
    }

    void checkTimes(long now) {
        long patience = limits.silence().toNanos() * (stage == Stage.HANDSHAKE ? Protocol.HANDSHAKE_SILENCES : 1);
        if (!ending.isEmpty() ? now - endingSince > FAREWELL_NANOS : now - lastHeard > patience) {
            close("silent");
        } else if (channel.isBackedUp(now, patience)) {
            close("reads too slowly");
        }
    }

    private void end(String why) {
        ending = why;
        endingSince = System.nanoTime();
        write();
    }

    /** Only whole messages count as signs of life, so a trickle of bytes holds no connection open. */
    private boolean admit(Message message) {
        long now = System.nanoTime();
        credit = Math.min(2.0 * limits.messagesASecond(), credit + (now - lastHeard) / 1e9 * limits.messagesASecond())
                - 1;
        lastHeard = now;
        if (message.type().equals("hello") == hasGreeted()) {
            throw new ProtocolViolation("hello comes first, and once");
        }
        stage = Stage.GREETED;
        if (credit < 0) {
            refuse(Protocol.Refusal.FLOOD, "");
        }
        return credit >= 0;
    }

    private static Frames refusal(Protocol.Refusal reason, String detail) {
        return Frames.of(Message.of("refused")
                .with("reason", reason)
                .with("detail", detail)
                .with("protocol", Protocol.VERSION));
    }
}
