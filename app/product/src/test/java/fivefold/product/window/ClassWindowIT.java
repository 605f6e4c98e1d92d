package fivefold.product.window;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.lan.wire.Message;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.Proxy;
import java.net.URI;
import java.net.URLConnection;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** A coach leads a class of browsers from the window: asks from the presentation, sets work, pairs, and reads the roster. */
class ClassWindowIT extends OnDesktop {
    private static final String LESSON = """
            {"title": "Five", "rule": "freestyle", "comment": "Five in a row win.",
             "setup": {"black": ["f8", "g8", "h8", "i8"], "white": ["e8", "g9", "h7", "i9"], "turn": "black"},
             "question": {"prompt": "Make five.", "answers": ["j8"]}}""";

    @Test
    void aClassOfBrowsers() throws Exception {
        desktop.useLoopback(Desktop.freePorts());
        desktop.visit(Leading.class, desktop.write("basics.json", LESSON));
    }

    static class Leading implements Visit {
        @Override
        public void play(Player player) {
            Screen.expectTitle("basics.json");
            player.choose("Play", "Share This Record");
            player.answer("Share with a Class", "Open the Room");
            Screen.expect("invitation-address", text -> text.contains("127.0.0.1"));
            Matcher invitation =
                    Pattern.compile("open (\\S+) and type (\\S+)").matcher(Screen.text("invitation-address"));
            assertThat(invitation.find()).isTrue();
            Pupil ann = Pupil.join(invitation.group(1), invitation.group(2), "Ann");
            Pupil ben = Pupil.join(invitation.group(1), invitation.group(2), "Ben");
            Screen.expect("invitation-arrived", text -> text.contains("Ann, Ben"));
            player.answer("Join the Class", "Close");

            player.choose("Study", "Lesson", "Present");
            Screen.expect("stage-keys", text -> text.contains("ask the class"));
            player.press("a");
            Screen.expect("stage-class", text -> text.contains("0 of 2"));
            assertThat(ann.page().text("words")).isEqualTo("Five in a row win.");
            ann.play("j8");
            ben.play("k9");
            Screen.expect("stage-class", text -> text.contains("2 of 2").doesNotContain("j8", "Ann"));
            player.press("Right");
            Screen.expect("stage-class", text -> text.contains("One is right: Ann."));
            player.press("a Escape");

            choose(player, "room-work", "Down");
            Screen.eventually(() -> assertThat(ben.page().parts("choices")).hasSize(1));
            choose(player, "room-pupils", "Up");
            Screen.expect("class-questions", text -> text.contains("basics (in class)", "1 of 2", "k9", "Ben"));
            Screen.expect("class-caption", text -> text.contains("j8"));
            player.answer("Class Roster", "Close");

            choose(player, "room-games", "Down");
            Screen.expect("game-state-1", text -> text.contains("Black to move"));
            (ann.page().text("heading").contains("Black") ? ann : ben).play("h8");
            Screen.expect("game-state-1", text -> text.contains("White to move"));
            player.click(Screen.boundsOf(Screen.control("game-board-1")));
            Screen.expectStatus("move 1");
            player.quit();
        }

        private static void choose(Player player, String button, String keys) {
            player.click(Screen.boundsOf(Screen.control(button)));
            Player.xdotool("sleep", 0.5, "key", keys, "Return");
        }
    }

    /** Sends what a pupil's page would. */
    private record Pupil(String site, String token) {
        static Pupil join(String site, String code, String name) {
            return new Pupil(
                    site,
                    new Pupil(site, "")
                            .post("join", Message.part().with("code", code).with("name", name))
                            .text("token"));
        }

        Message page() {
            return post("page", Message.part());
        }

        void play(String point) {
            assertThat(post("act", Message.part().with("action", point).with("seen", page().count("seen")))
                            .text("error"))
                    .isEmpty();
        }

        private Message post(String path, Message fields) {
            try {
                URLConnection request =
                        URI.create("http://" + site + "/" + path).toURL().openConnection(Proxy.NO_PROXY);
                request.setDoOutput(true);
                request.getOutputStream().write(fields.with("token", token).bytes());
                try (InputStream answer = request.getInputStream()) {
                    return Message.read(answer.readAllBytes());
                }
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
    }
}
