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
import org.bouncycastle.tls.CipherSuite;
import org.bouncycastle.tls.SRPTlsClient;
import org.bouncycastle.tls.TlsClientProtocol;
import org.bouncycastle.tls.crypto.impl.bc.BcTlsCrypto;

/** A client that is written from docs/reference/lan-protocol.md alone, and can misbehave. */
final class Stranger implements AutoCloseable {
    private final Socket socket;
    private final TlsClientProtocol tls;
    private final StringBuilder received = new StringBuilder();

    Stranger(RoomServer server) throws IOException {
        socket = new Socket();
        socket.setReceiveBufferSize(2048);
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), server.port()));
        tls = new TlsClientProtocol(socket.getInputStream(), socket.getOutputStream());
        tls.connect(new SRPTlsClient(new BcTlsCrypto(), "fivefold".getBytes(UTF_8), Club.CODE.getBytes(UTF_8)) {
            @Override
            protected int[] getSupportedCipherSuites() {
                return new int[] {CipherSuite.TLS_SRP_SHA_WITH_AES_256_CBC_SHA};
            }
        });
    }

    Stranger hello() throws IOException {
        return send("{'type':'hello','protocol':2,'name':'Stranger','token':'" + Secrets.newToken() + "'}");
    }

    Stranger send(String json) throws IOException {
        return write(frame(json));
    }

    /** Single quotes stand for double ones. */
    static byte[] frame(String json) {
        byte[] body = json.replace('\'', '"').getBytes(UTF_8);
        return ByteBuffer.allocate(4 + body.length)
                .putInt(body.length)
                .put(body)
                .array();
    }

    Stranger write(byte[] bytes) throws IOException {
        tls.getOutputStream().write(bytes);
        return this;
    }

    /** Passes over messages of other types. */
    Message await(String type) throws IOException {
        DataInputStream in = new DataInputStream(tls.getInputStream());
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
