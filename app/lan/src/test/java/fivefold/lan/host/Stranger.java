package fivefold.lan.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import fivefold.lan.Secrets;
import fivefold.lan.wire.Message;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.ByteBuffer;

/** A client that is written from docs/reference/lan-protocol.md alone, and can misbehave. */
final class Stranger implements AutoCloseable {
    private final Socket socket;
    private final StringBuilder received = new StringBuilder();

    Stranger(RoomServer server) throws IOException {
        socket = new Socket();
        socket.setReceiveBufferSize(2048);
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), server.port()));
    }

    Stranger hello(String code) throws IOException {
        return send("{'type':'hello','protocol':1,'name':'Stranger','token':'" + Secrets.newToken() + "','code':'"
                + code + "'}");
    }

    /** Single quotes stand for double ones. */
    Stranger send(String json) throws IOException {
        byte[] body = json.replace('\'', '"').getBytes(UTF_8);
        return write(ByteBuffer.allocate(4 + body.length)
                .putInt(body.length)
                .put(body)
                .array());
    }

    Stranger write(byte[] bytes) throws IOException {
        socket.getOutputStream().write(bytes);
        return this;
    }

    /** Passes over messages of other types. */
    Message await(String type) throws IOException {
        DataInputStream in = new DataInputStream(socket.getInputStream());
        while (true) {
            byte[] frame = in.readNBytes(in.readInt());
            received.append(new String(frame, UTF_8));
            Message message = Message.read(frame);
            if (message.type().equals(type)) {
                return message;
            }
        }
    }

    /** Also passes over those that do not hold these words. */
    void await(String type, String words) throws IOException {
        Message message;
        do {
            message = await(type);
        } while (!new String(message.bytes(), UTF_8).contains(words));
    }

    /** Every frame that has been read from the socket. */
    String received() {
        return received.toString();
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
