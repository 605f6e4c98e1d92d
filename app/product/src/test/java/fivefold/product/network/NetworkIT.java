package fivefold.product.network;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.lan.wire.Message;
import fivefold.product.network.Network.Computer;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Rooms between computers on a slow network that loses frames and is cut, with the default settings. */
@Timeout(100)
class NetworkIT {
    /** By now a guest has begun to look for rooms, and has not given up. */
    private static final long LATE_MILLIS = 4_000;

    @TempDir
    private Path folder;

    @Test
    void aGameIsFoundAndOutlastsACutAndANewAddress() throws Exception {
        try (Network network = new Network(folder)) {
            Computer ann = network.add("ann", "192.168.77.1");
            // A second network that leads nowhere, as a container's does.
            ann.run("sh", "-c", "ip link add name other up type bridge && ip address add 172.17.0.1/16 dev other");
            Computer ben = network.add("ben", "169.254.1.2");
            Dialogue host = ann.fivefold("host", "--code", "abc", "--name", "Ann", "--save", "game.json");
            host.await("192.168.77.1:9527");
            ben.cut();
            Dialogue guest = ben.fivefold("join", "--code", "abc", "--name", "Ben", "--save", "game.json");
            Thread.sleep(LATE_MILLIS);
            ben.takeAddress("192.168.77.2");
            ben.mend();
            assertThat(guest.await("192.168.77.1:9527")).contains("a game with Ann");
            guest.type("1", "h9");
            host.type("h8");
            host.await("move 2, h9");

            ben.cut();
            host.type("i8", "say are you there");
            host.await("Ben is not connected");
            guest.await("Reconnecting");
            ben.takeAddress("192.168.77.3");
            ben.mend();

            guest.await("<Ann> are you there");
            host.type("j8", "k8", "l8");
            guest.type("i9", "j9", "k9");
            guest.await("Black wins with h8–l8");
            assertThat(List.of(guest.finish(), host.finish())).containsOnly(0);
            assertThat(ben.file("game.json")).hasSameBinaryContentAs(ann.file("game.json"));
        }
    }

    @Test
    void aClassIsFoundAndAnAnswerThatIsGivenDuringACutCounts() throws Exception {
        Path lesson = Files.writeString(folder.resolve("lesson.json"), """
                {"moves": [{"move": "h8", "question": {"prompt": "Where now?", "answers": "i9"}}]}""");
        try (Network network = new Network(folder)) {
            Computer school = network.add("school", "192.168.77.1");
            Computer laptop = network.add("laptop", "192.168.77.2");
            Computer phone = network.add("phone", "192.168.77.3");
            Dialogue coach = school.fivefold("class", lesson.toString(), "--json");
            Message invitation =
                    Message.read(coach.await("http://192.168.77.1:9528/").getBytes(UTF_8));
            URI link = URI.create(invitation.text("url"));
            String token = post(
                            phone,
                            link,
                            "join",
                            Message.part().with("name", "Ben").with("code", invitation.text("code")))
                    .text("token");

            laptop.cut();
            Dialogue pupil = laptop.fivefold("join", "--code", invitation.text("roomCode"), "--name", "Ann");
            Thread.sleep(LATE_MILLIS);
            laptop.mend();
            pupil.await("192.168.77.1:");
            pupil.type("1");
            coach.await("Ann");
            coach.type("next", "ask");
            pupil.await("Where now?");

            school.cut();
            pupil.type("i9");
            pupil.await("Reconnecting");
            school.mend();

            Message page = post(phone, link, "page", Message.part().with("token", token));
            post(
                    phone,
                    link,
                    "act",
                    Message.part().with("token", token).with("action", "a1").with("seen", page.count("seen")));
            coach.await("2 of 2");
            coach.type("quit");
            pupil.await("The host has closed the room");
            assertThat(coach.finish()).isZero();
            Dialogue roster = school.fivefold("roster", "--out", "class.csv");
            assertThat(roster.finish()).isZero();
            assertThat(school.file("class.csv"))
                    .content(UTF_8)
                    .containsPattern("\"Ann\",.*,1,1,1,1")
                    .containsPattern("\"Ben\",.*,1,1,0,0");
        }
    }

    /** As a pupil's page does. */
    private static Message post(Computer phone, URI site, String path, Message fields) {
        String answer = phone.run(
                "curl",
                "--silent",
                "--noproxy",
                "*",
                "--data-binary",
                new String(fields.bytes(), UTF_8),
                site.resolve("/" + path).toString());
        return Message.read(answer.getBytes(UTF_8));
    }
}
