package fivefold.lan.client;

import fivefold.lan.Address;
import fivefold.lan.wire.FrameReader;
import fivefold.lan.wire.Frames;
import fivefold.lan.wire.Message;
import fivefold.lan.wire.Protocol;
import java.io.EOFException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;

/** One connection to a host. One thread reads it, and any may send. */
final class Connection implements AutoCloseable {
    private static final int CONNECT_MILLIS = 4_000;
    private static final int POLL_MILLIS = 500;
    private static final Frames PING = Frames.of(Message.of("ping"));

    private final Socket socket = new Socket();
    private final FrameReader reader = new FrameReader(true);
    private final ByteBuffer buffer = ByteBuffer.allocate(1 << 14).limit(0);
    private long lastHeard;
    private boolean greeted;

    void connect(Address address) throws IOException {
        socket.connect(new InetSocketAddress(address.host(), address.port()), CONNECT_MILLIS);
        socket.setTcpNoDelay(true);
        socket.setSoTimeout(POLL_MILLIS);
        lastHeard = System.nanoTime();
    }

    synchronized void send(Frames frames) throws IOException {
        frames.writeTo(socket.getOutputStream());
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
            Message message = reader.next(buffer);
            if (message == null) {
                fill();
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

    private void fill() throws IOException {
        try {
            int count = socket.getInputStream().read(buffer.array());
            if (count < 0) {
                throw new EOFException();
            }
            buffer.position(0).limit(count);
            lastHeard = System.nanoTime();
        } catch (SocketTimeoutException quiet) {
            if (System.nanoTime() - lastHeard > Protocol.SILENCE.toNanos()) {
                throw quiet;
            }
        }
    }
}
