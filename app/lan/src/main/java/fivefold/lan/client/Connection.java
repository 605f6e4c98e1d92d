package fivefold.lan.client;

import fivefold.lan.Address;
import fivefold.lan.wire.FrameReader;
import fivefold.lan.wire.Frames;
import fivefold.lan.wire.Message;
import fivefold.lan.wire.Protocol;
import fivefold.lan.wire.Tls;
import java.io.EOFException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;

/** One encrypted connection to a host. One thread connects and reads it, and any may send. */
final class Connection implements AutoCloseable {
    private static final int CONNECT_MILLIS = 4_000;
    private static final int SILENCE_MILLIS = (int) Protocol.SILENCE.toMillis();
    private static final Frames PING = Frames.of(Message.of("ping"));

    private final Socket socket = new Socket();
    private final Tls tls;
    private final FrameReader reader = new FrameReader(true);
    private final ByteBuffer received = ByteBuffer.allocate(1 << 14);
    private ByteBuffer plain = ByteBuffer.allocate(0);
    private boolean greeted;

    /** The host answered the handshake and did not finish it. A false one can have tried one code in that way. */
    static final class Unproven extends IOException {
        private Unproven(IOException cause) {
            super(cause);
        }
    }

    Connection(String code) {
        tls = Tls.ofGuest(code);
    }

    /** Returns once the host has proved that it knows the code. */
    void connect(Address address) throws IOException {
        socket.connect(new InetSocketAddress(address.host(), address.port()), CONNECT_MILLIS);
        socket.setTcpNoDelay(true);
        socket.setSoTimeout(SILENCE_MILLIS * Protocol.HANDSHAKE_SILENCES);
        flush();
        tls.shakeHands(read());
        while (!tls.isReady()) {
            tls.shakeHands(exchange());
        }
        socket.setSoTimeout(SILENCE_MILLIS);
    }

    /** After a handshake that was answered without encryption, the message that came in its place. */
    Message unencryptedAnswer() throws IOException {
        FrameReader frames = new FrameReader(false);
        Message answer = frames.next(received);
        while (answer == null) {
            answer = frames.next(read());
        }
        return answer;
    }

    synchronized void send(Frames frames) throws IOException {
        for (ByteBuffer frame : frames.buffers()) {
            tls.encrypt(frame);
        }
        flush();
        greeted = true;
    }

    /** Nothing may come before the hello. */
    synchronized void beat() {
        try {
            if (greeted) {
                send(PING);
            }
        } catch (IOException cut) {
            close();
        }
    }

    /** Waits for the next message that is no heartbeat. A silent host is a {@link SocketTimeoutException}. */
    Message receive() throws IOException {
        while (true) {
            Message message = reader.next(plain);
            if (message == null) {
                plain = tls.decrypt(read());
            } else if (!message.type().equals("ping")) {
                return message;
            }
        }
    }

    @Override
    public void close() {
        try {
            socket.close();
        } catch (IOException gone) {
            // It is of no more use either way.
        }
    }

    private ByteBuffer exchange() throws Unproven {
        try {
            flush();
            return read();
        } catch (IOException cut) {
            throw new Unproven(cut);
        }
    }

    private synchronized void flush() throws IOException {
        socket.getOutputStream().write(tls.takeOutput());
    }

    private ByteBuffer read() throws IOException {
        int count = socket.getInputStream().read(received.array());
        if (count < 0) {
            throw new EOFException();
        }
        return received.position(0).limit(count);
    }
}
