package fivefold.lan.host;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.game.play.OpeningRule;
import fivefold.game.play.Seat;
import fivefold.lan.Secrets;
import fivefold.lan.client.Guest;
import fivefold.lan.client.Invitation;
import fivefold.lan.wire.FrameReader;
import fivefold.lan.wire.Message;
import fivefold.lan.wire.Tls;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.SSLSocketFactory;
import org.bouncycastle.tls.SRPTlsServer;
import org.bouncycastle.tls.TlsSRPLoginParameters;
import org.bouncycastle.tls.TlsServerProtocol;
import org.bouncycastle.tls.crypto.SRP6Group;
import org.bouncycastle.tls.crypto.SRP6StandardGroups;
import org.bouncycastle.tls.crypto.TlsSRPConfig;
import org.bouncycastle.tls.crypto.impl.bc.BcTlsCrypto;
import org.junit.jupiter.api.Test;

/** What somebody gets who can read and change the network's traffic, but does not know the code. */
class EncryptionTest extends InClub {
    @Test
    void aRelaySeesNoCodeTokenNameOrMoveAndWhatItRecordedOpensNothing() throws Exception {
        RoomServer server = club.keep(
                RoomServer.ofGame(venue(0, "KYTTK7"), Club.terms(OpeningRule.FREE, ""), Seat.FIRST, Club.LENIENT));
        Relay relay = club.keep(new Relay(server.port(), 1));
        String token = Secrets.newToken();
        Guest host = club.owner(server);
        Guest guest = club.join(new Invitation(relay.address(), "kyt tk7", "Annabel", token, false));
        club.untilRunning(host, guest);
        club.act(host, "j10");
        club.untilMoves(guest, "j10");
        club.act(guest, "k11");
        guest.say("good luck");
        club.until(() -> !guest.chat().isEmpty());

        assertThat(List.of(relay.fromGuests(), relay.fromHost()))
                .allSatisfy(bytes -> assertThat(new String(bytes, ISO_8859_1))
                        .hasSizeGreaterThan(500)
                        .doesNotContainIgnoringCase(
                                "KYTTK7", "kyt tk7", token, "Annabel", "\"k11\"", "j10 k11", "good luck", "\"type\""));

        Socket replay = connect(server);
        replay.getOutputStream().write(relay.fromGuests());
        answerOn(replay);
        assertThat(home.resolve("logs/lan.log")).content(UTF_8).containsOnlyOnce("Annabel is here");
        assertThat(guest.state()).isNotEqualTo(Guest.State.ENDED);
    }

    @Test
    void anAlteredMessageIsNeverAppliedAndIsSentAgain() throws Exception {
        RoomServer server = club.game(Club.terms(OpeningRule.FREE, ""), Club.LENIENT);
        Relay relay = club.keep(new Relay(server.port(), 1));
        Guest guest = club.guest(relay.address(), "Ann");
        relay.alterOnce();
        List<String> lines = List.of("one", "two", "three", "four", "five");
        lines.forEach(guest::say);
        club.until(() -> !guest.isWaiting());

        assertThat(guest.chat()).map(line -> line.text()).isEqualTo(lines);
        assertThat(home.resolve("logs/lan.log")).content(UTF_8).contains("Ann is gone: cannot be decrypted");
    }

    @Test
    void aHostWithAnotherCodeThatTakesTheRoomsPlaceGetsNoHello() throws Exception {
        RoomServer server = club.game(Club.terms(OpeningRule.FREE, ""), Club.LENIENT);
        Guest guest = club.guest(server.ownAddress(), "Ann");
        server.abort();
        club.keep(RoomServer.ofGame(venue(server.port(), "GUESS"), Club.terms(OpeningRule.FREE, ""), Seat.FIRST));

        club.until(() -> guest.state() == Guest.State.ENDED);

        assertThat(guest.farewell()).isEqualTo("The host has closed the room.");
        assertThat(home.resolve("logs/lan.log")).content(UTF_8).containsOnlyOnce("Ann is here");
    }

    @Test
    void aHostThatOffersAWeakGroupGetsNoProof() throws Exception {
        SRP6Group weak = SRP6StandardGroups.rfc5054_1024;
        TlsSRPConfig group = new TlsSRPConfig();
        group.setExplicitNG(new BigInteger[] {weak.getN(), weak.getG()});
        TlsServerProtocol host = new TlsServerProtocol();
        host.accept(new SRPTlsServer(
                new BcTlsCrypto(), user -> new TlsSRPLoginParameters(user, group, BigInteger.TEN, new byte[16])));
        Tls guest = Tls.ofGuest(Club.CODE);
        host.offerInput(guest.takeOutput());
        byte[] offer = new byte[host.getAvailableOutputBytes()];
        host.readOutput(offer, 0, offer.length);

        assertThatThrownBy(() -> guest.shakeHands(ByteBuffer.wrap(offer)))
                .hasMessageContaining("insufficient_security");
    }

    /** Handshakes that were all begun before the first wrong code must not get round its penalty. */
    @Test
    void afterAWrongCodeEvenTheRightOneHasToWait() throws Exception {
        RoomServer server = club.game(
                Club.terms(OpeningRule.FREE, ""), new HostLimits(Duration.ofSeconds(1), 20, Duration.ofHours(1)));
        Socket wrong = connect(server);
        Socket right = connect(server);
        byte[] wrongProof = proof(wrong, "shut");
        byte[] rightProof = proof(right, "open");

        wrong.getOutputStream().write(wrongProof);
        assertThat(answerOn(wrong)).as("an alert").startsWith(21);
        right.getOutputStream().write(rightProof);

        assertThat(answerOn(right)).isEmpty();
    }

    @Test
    void manyFromOneAddressShakeHandsAtOnce() throws Exception {
        RoomServer server = club.game(Club.terms(OpeningRule.FREE, ""), HostLimits.USUAL);
        List<Socket> sockets = new ArrayList<>();
        List<byte[]> proofs = new ArrayList<>();
        while (sockets.size() < 40) {
            Socket socket = connect(server);
            sockets.add(socket);
            proofs.add(proof(socket, "open"));
        }
        for (int index = 0; index < sockets.size(); index++) {
            sockets.get(index).getOutputStream().write(proofs.get(index));
        }
        for (Socket socket : sockets) {
            assertThat(socket.getInputStream().read()).as("a change of cipher").isEqualTo(20);
        }
    }

    @Test
    void aGuestOfVersionOneIsToldTheVersionAndNotWhetherItsCodeIsRight() throws Exception {
        Socket old = connect(club.game(Club.terms(OpeningRule.FREE, ""), HostLimits.USUAL));
        old.getOutputStream()
                .write(Stranger.frame(
                        "{'type':'hello','protocol':1,'code':'OPEN','token':'" + Secrets.newToken() + "'}"));

        Message answer =
                new FrameReader(false).next(ByteBuffer.wrap(old.getInputStream().readAllBytes()));

        assertThat(List.<Object>of(answer.type(), answer.text("reason"), answer.count("protocol")))
                .containsExactly("refused", "protocol", 2L);
    }

    @Test
    void anotherKindOfTlsIsRefusedAndTheNextGuestGetsIn() throws Exception {
        RoomServer server = club.game(Club.terms(OpeningRule.FREE, ""), Club.LENIENT);
        SSLSocket browser = club.keep((SSLSocket)
                SSLSocketFactory.getDefault().createSocket(InetAddress.getLoopbackAddress(), server.port()));

        assertThatThrownBy(browser::startHandshake).hasMessageContaining("handshake_failure");
        assertThat(club.guest(server.ownAddress(), "Ann").name()).isEqualTo("Ann");
    }

    private HostOptions venue(int port, String code) {
        return new HostOptions(home, "127.0.0.1", port, code, "Host", false, club.refusals::add);
    }

    private Socket connect(RoomServer server) throws IOException {
        return club.keep(new Socket(InetAddress.getLoopbackAddress(), server.port()));
    }

    /** All that the host sends before it hangs up. It resets a connection of which it has not read everything. */
    private static byte[] answerOn(Socket socket) throws IOException {
        ByteArrayOutputStream answer = new ByteArrayOutputStream();
        try {
            socket.getInputStream().transferTo(answer);
        } catch (SocketException reset) {
            // What came before it has been kept.
        }
        return answer.toByteArray();
    }

    /** Takes a handshake as far as the bytes by which the host will judge the code. */
    private static byte[] proof(Socket socket, String code) throws IOException {
        Tls tls = Tls.ofGuest(code);
        socket.getOutputStream().write(tls.takeOutput());
        byte[] received = new byte[2048];
        byte[] proof = {};
        while (proof.length == 0) {
            tls.shakeHands(ByteBuffer.wrap(received, 0, socket.getInputStream().read(received)));
            proof = tls.takeOutput();
        }
        return proof;
    }
}
