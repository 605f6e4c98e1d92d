package fivefold.lan.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.play.OpeningRule;
import fivefold.game.study.Chapter;
import fivefold.game.study.Extras;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Study;
import fivefold.lan.Address;
import fivefold.lan.Secrets;
import fivefold.lan.client.Guest;
import fivefold.lan.client.Invitation;
import fivefold.lan.wire.Protocol;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SafetyTest extends InClub {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "[]",
                "{",
                "{} {}",
                "null",
                "{'type':7}",
                "{'type':'hello','protocol':2}",
                "{'type':'piece','data':''}",
                "{'type':'act','id':'one'}",
                "{'type':'act','id':-1}",
                "{'type':'act','id':1,'action':[]}",
                "{'type':'chat','id':1e99}"
            })
    void aMalformedMessageDropsItsSenderAlone(String json) throws Exception {
        RoomServer server = club.game(Club.terms(OpeningRule.FREE, ""), HostLimits.USUAL);
        Guest host = club.owner(server);
        Stranger other = club.keep(new Stranger(server)).hello().send(json);
        assertThat(other.await("refused").text("reason")).isEqualTo("malformed");
        club.untilRunning(host);
        club.act(host, "h8");
        assertThat(host.game().game().moves()).hasSize(1);
    }

    @Test
    void soDoAnOversizedFrameAFloodAndAnotherVersion() throws Exception {
        RoomServer server =
                club.game(Club.terms(OpeningRule.FREE, ""), new HostLimits(Protocol.SILENCE, 1, Duration.ZERO));
        assertThat(club.keep(new Stranger(server))
                        .write(new byte[] {0, 1, 0, 1})
                        .await("refused")
                        .text("detail"))
                .contains("65536");
        assertThat(club.keep(new Stranger(server))
                        .send("[".repeat(60_000))
                        .await("refused")
                        .text("reason"))
                .isEqualTo("malformed");
        assertThat(club.keep(new Stranger(server))
                        .send("{'type':'hello','protocol':3}")
                        .await("refused")
                        .text("reason"))
                .isEqualTo("protocol");
        Stranger flooder = club.keep(new Stranger(server)).hello();
        for (int count = 0; count < 50; count++) {
            flooder.send("{'type':'ping'}");
        }
        assertThat(flooder.await("refused").text("reason")).isEqualTo("flood");
    }

    @Test
    void aSilentConnectionIsDropped() throws Exception {
        RoomServer server =
                club.game(Club.terms(OpeningRule.FREE, ""), new HostLimits(Duration.ofMillis(500), 20, Duration.ZERO));
        Stranger idle = club.keep(new Stranger(server)).write(new byte[] {0, 0});
        assertThatThrownBy(() -> idle.await("welcome")).isInstanceOf(IOException.class);
    }

    @Test
    void aReaderThatTakesNothingHoldsNobodyUp() throws Exception {
        RoomServer server = club.classroom(0);
        club.keep(new Stranger(server)).hello().await("welcome");
        club.guest(server.ownAddress(), "Ann");
        Chapter chapter = Chapter.of(Position.empty(Rule.RENJU, 15))
                .withRoot(Node.EMPTY_ROOT.withNotes(Notes.NONE.withComment("五".repeat(300_000))));
        Study large = new Study(Collections.nCopies(10, chapter), Extras.NONE);
        server.classControl().handOut(large);
        club.until(() -> !club.handouts.isEmpty());
        assertThat(club.handouts).containsExactly(large);
    }

    @Test
    void eachWrongGuessMakesItsAddressWaitLonger() throws Exception {
        CodeThrottle throttle = new CodeThrottle("AB CD", Duration.ofNanos(100));
        InetAddress guesser = InetAddress.getByAddress(new byte[] {127, 0, 0, 2});
        assertThat(throttle.opensTo("abcx", guesser, 0)).isFalse();
        assertThat(List.of(throttle.mayGuess(guesser, 99), throttle.mayGuess(guesser, 100)))
                .containsExactly(false, true);
        assertThat(throttle.opensTo("", guesser, 100)).isFalse();
        assertThat(List.of(throttle.mayGuess(guesser, 299), throttle.mayGuess(InetAddress.getLoopbackAddress(), 101)))
                .containsExactly(false, true);
        assertThat(throttle.opensTo("ａbcd ", guesser, 300)).isTrue();
    }

    @Test
    void eachFailureToHostOrJoinHasItsOwnMessage() throws Exception {
        RoomServer server = club.game(Club.terms(OpeningRule.FREE, ""), Club.LENIENT);
        assertThatThrownBy(() -> club.classroom(server.port()))
                .hasMessageContaining("Port " + server.port() + " is already in use");
        assertThatThrownBy(
                        () -> club.join(new Invitation(server.ownAddress(), "shut", "Ann", Secrets.newToken(), false)))
                .hasMessage("The join code is wrong.");
        server.close();
        assertThatThrownBy(() -> club.guest(server.ownAddress(), "Ann")).hasMessageContaining("was refused");
        // What release 0.1.0 answers to a handshake.
        assertThatThrownBy(() -> joinHostThatSends(Stranger.frame(
                        "{'type':'refused','reason':'malformed','detail':'a frame must have…','protocol':1}")))
                .hasMessageContainingAll("host speaks version 1", "Update the older one");
        assertThatThrownBy(() -> joinHostThatSends("HTTP/1.1 400".getBytes(UTF_8)))
                .hasMessageContaining("not a Fivefold room");
    }

    private void joinHostThatSends(byte[] bytes) throws IOException {
        ServerSocket door = club.keep(new ServerSocket(0, 1, InetAddress.getLoopbackAddress()));
        new Thread(() -> {
                    try (var socket = door.accept()) {
                        socket.getOutputStream().write(bytes);
                        socket.getInputStream().transferTo(OutputStream.nullOutputStream());
                    } catch (IOException ended) {
                        // The guest has hung up.
                    }
                })
                .start();
        club.guest(new Address("127.0.0.1", door.getLocalPort()), "Ann");
    }

    @Test
    void ourOwnClientIsNeverTakenForAFlood() throws Exception {
        Guest host = club.owner(club.game(Club.terms(OpeningRule.FREE, ""), HostLimits.USUAL));
        IntStream.range(0, 50).forEach(line -> host.say("line " + line));
        club.until(() -> !host.isWaiting() || host.state() == Guest.State.ENDED);
        assertThat(host.chat()).hasSize(50);
    }
}
