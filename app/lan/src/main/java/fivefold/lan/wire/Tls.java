package fivefold.lan.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import fivefold.lan.Secrets;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.function.Supplier;
import org.bouncycastle.tls.AlertDescription;
import org.bouncycastle.tls.CipherSuite;
import org.bouncycastle.tls.SRPTlsClient;
import org.bouncycastle.tls.SRPTlsServer;
import org.bouncycastle.tls.TlsClientProtocol;
import org.bouncycastle.tls.TlsException;
import org.bouncycastle.tls.TlsFatalAlertReceived;
import org.bouncycastle.tls.TlsProtocol;
import org.bouncycastle.tls.TlsSRPConfigVerifier;
import org.bouncycastle.tls.TlsSRPLoginParameters;
import org.bouncycastle.tls.TlsServerProtocol;
import org.bouncycastle.tls.crypto.SRP6Group;
import org.bouncycastle.tls.crypto.SRP6StandardGroups;
import org.bouncycastle.tls.crypto.TlsCrypto;
import org.bouncycastle.tls.crypto.TlsSRPConfig;
import org.bouncycastle.tls.crypto.impl.jcajce.JcaTlsCryptoProvider;

/**
 * One end of TLS-SRP (RFC 5054) with the join code as the password. Each end proves that it knows the code without
 * sending anything from which it could be worked out. It takes and gives bytes, and touches no socket. For any thread.
 */
public final class Tls {
    private static final byte[] USER = "fivefold".getBytes(UTF_8);
    private static final int SUITE = CipherSuite.TLS_SRP_SHA_WITH_AES_256_CBC_SHA;
    private static final SRP6Group GROUP = SRP6StandardGroups.rfc5054_2048;
    private static final int SALT_BYTES = 16;

    private final TlsProtocol protocol;
    private boolean heard;

    /** Why a handshake has failed. */
    public static final class Failure extends IOException {
        public enum Reason {
            /** The other end began with a frame, as version 1 of the protocol does. */
            UNENCRYPTED,
            /** The host says that its code is another. */
            WRONG_CODE,
            OTHER
        }

        private final Reason reason;

        private Failure(Reason reason, String detail) {
            super(detail);
            this.reason = reason;
        }

        public Reason reason() {
            return reason;
        }
    }

    private Tls(TlsProtocol protocol) {
        this.protocol = protocol;
    }

    /** Its first output begins the handshake. */
    public static Tls ofGuest(String code) {
        TlsClientProtocol protocol = new TlsClientProtocol();
        try {
            protocol.connect(new SRPTlsClient(crypto(), USER, Secrets.folded(code)) {
                @Override
                protected int[] getSupportedCipherSuites() {
                    return new int[] {SUITE};
                }

                /** A false host would choose the weakest group that is accepted. */
                @Override
                public TlsSRPConfigVerifier getSRPConfigVerifier() {
                    return offered -> Arrays.equals(offered.getExplicitNG(), group().getExplicitNG());
                }
            });
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return new Tls(protocol);
    }

    /** Gives the host's end of each connection to one room. */
    public static Supplier<Tls> ofHost(String code) {
        TlsCrypto crypto = crypto();
        byte[] salt = new byte[SALT_BYTES];
        crypto.getSecureRandom().nextBytes(salt);
        BigInteger verifier =
                crypto.createSRP6VerifierGenerator(group()).generateVerifier(salt, USER, Secrets.folded(code));
        TlsSRPLoginParameters login = new TlsSRPLoginParameters(USER, group(), verifier, salt);
        return () -> {
            TlsServerProtocol protocol = new TlsServerProtocol();
            try {
                protocol.accept(new SRPTlsServer(crypto, user -> login) {
                    @Override
                    protected int[] getSupportedCipherSuites() {
                        return new int[] {SUITE};
                    }
                });
            } catch (IOException impossible) {
                throw new UncheckedIOException(impossible);
            }
            return new Tls(protocol);
        };
    }

    /** Whether the handshake has succeeded, and nothing has failed since. */
    public synchronized boolean isReady() {
        return protocol.isConnected();
    }

    /** Takes bytes of the handshake, which can keep a core busy for a while. Even a failure may leave output to send. */
    public synchronized void shakeHands(ByteBuffer received) throws Failure {
        if (!heard && received.hasRemaining() && received.get(received.position()) == 0) {
            throw new Failure(Failure.Reason.UNENCRYPTED, "not encrypted");
        }
        heard |= received.hasRemaining();
        try {
            offer(received);
        } catch (IOException | RuntimeException failure) {
            boolean wrongCode = failure instanceof TlsFatalAlertReceived alert
                    && alert.getAlertDescription() == AlertDescription.bad_record_mac;
            throw new Failure(
                    wrongCode ? Failure.Reason.WRONG_CODE : Failure.Reason.OTHER, String.valueOf(failure.getMessage()));
        }
    }

    /** Gives all that can be read so far, which may be nothing. Bytes that were changed on the way are an exception. */
    public synchronized ByteBuffer decrypt(ByteBuffer received) throws IOException {
        offer(received);
        byte[] plain = new byte[protocol.getAvailableInputBytes()];
        protocol.readInput(plain, 0, plain.length);
        return ByteBuffer.wrap(plain);
    }

    /** Adds to the output. */
    public synchronized void encrypt(ByteBuffer plain) throws IOException {
        if (!isReady()) {
            throw new TlsException("not connected");
        }
        protocol.writeApplicationData(plain.array(), plain.arrayOffset() + plain.position(), plain.remaining());
    }

    /** Gives the bytes that are to be sent, which may be none. */
    public synchronized byte[] takeOutput() {
        byte[] output = new byte[protocol.getAvailableOutputBytes()];
        protocol.readOutput(output, 0, output.length);
        return output;
    }

    private void offer(ByteBuffer received) throws IOException {
        protocol.offerInput(received.array(), received.arrayOffset() + received.position(), received.remaining());
    }

    /** The JDK's ciphers use the processor's instructions for AES, which a large handout to a class needs. */
    private static TlsCrypto crypto() {
        return new JcaTlsCryptoProvider().create(new SecureRandom());
    }

    private static TlsSRPConfig group() {
        TlsSRPConfig config = new TlsSRPConfig();
        config.setExplicitNG(new BigInteger[] {GROUP.getN(), GROUP.getG()});
        return config;
    }
}
