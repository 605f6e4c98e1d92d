package fivefold.product.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two real windows, each on a display of its own, play a whole game and then hold a class. */
class LanWindowsIT extends OnDesktop {
    @Test
    void aGameAndAClass(@TempDir Path elsewhere) throws Exception {
        try (Desktop other = new Desktop(elsewhere.toRealPath(), true)) {
            int port = Desktop.freePorts();
            desktop.useLoopback(port);
            other.useLoopback(port);
            Process guest = other.start(Joining.class, other.write("game.json", GAME));
            try {
                desktop.visit(Hosting.class, desktop.write("game.json", GAME));
                other.finish(guest);
            } finally {
                guest.destroyForcibly();
            }
            assertThat(read(other.document("lan.json"))).isEqualTo(read(desktop.document("lan.json")));
            assertThat(read(other.document("lan.json")).moveCount()).isEqualTo(9);
        }
    }

    static class Hosting implements Visit {
        @Override
        public void play(Player player) {
            Screen.expectTitle("game.json");
            Steps.open(player, "Host a LAN Game", "Host a LAN Game");
            Steps.move(player, 0, "h8");
            Steps.move(player, 2, "a1");
            Screen.expectStatus("move 3");
            Steps.push(player, "game-take-back");
            Screen.expectStatus("move 2");
            Steps.move(player, 2, "i8");
            Steps.move(player, 4, "j8");
            Steps.move(player, 6, "k8");
            Steps.move(player, 8, "l8");
            Steps.save(player);
            Screen.expect("room-chat", text -> text.contains("Well played"));
            player.choose("Play", "Leave the Room");
            player.answer("Leave", "Leave");

            player.click(player.tab("game.json"));
            Steps.open(player, "Share This Record", "Share with a Class");
            Screen.expect("invitation-arrived", text -> text.contains("One pupil is here"));
            player.answer("Join the Class", "Close");
            Screen.expect("class", text -> text.contains("one pupil"));
            player.press("Right Right");
            Steps.push(player, "class-question");
            Screen.expect("class", text -> text.contains("1 of 1 has answered", "j10 × 1"));
            Steps.push(player, "class-coach");
            player.click(player.row("room-people", 0));
            Steps.push(player, "room-hand");
            Screen.expectStatus("move 3", "in a variation");
            Steps.push(player, "class-coach");
            Screen.expect("room-chat", text -> text.contains("May we have it?"));
            Steps.push(player, "class-hand-out");
            player.answer("Hand Out the Record", "Hand Out");
            Screen.expect("room-people", text -> text.doesNotContain("your board"));
            player.quit();
        }
    }

    static class Joining implements Visit {
        @Override
        public void play(Player player) {
            Screen.expectTitle("game.json");
            Steps.join(player, "Game");
            Steps.move(player, 1, "h9");
            Screen.expect("play", text -> text.contains("asks to take a move back"));
            Steps.push(player, "play-accept");
            Screen.expect("play", text -> text.contains("plays i8"));

            Steps.move(player, 3, "i9");
            Steps.move(player, 5, "j9");
            Steps.move(player, 7, "k9");
            Steps.save(player);
            Steps.push(player, "room-say");
            player.type("Well played");
            player.press("Return");
            Screen.expect("room-state", text -> text.contains("no room"));

            Steps.join(player, "Class");
            Screen.expect("class", text -> text.contains("where should Black play?"));
            Screen.expectStatus("move 2");
            player.click("j10");
            Screen.expect("class", text -> text.contains("The board is yours"));
            player.click("a1");
            Screen.expectStatus("move 3");
            player.press("Left");
            Screen.expect("class", text -> text.contains("your own copy"));
            Steps.push(player, "class-follow");
            Screen.expectStatus("move 3");
            Screen.expect("moves", text -> text.contains("a1").doesNotContain("i9"));
            Steps.push(player, "room-say");
            player.type("May we have it?");
            player.press("Return");
            Screen.expect("notice", text -> text.contains("handed out"));
            player.click(player.tab("*Handout"));
            Screen.expect("moves", text -> text.contains("i9"));
            player.quit();
        }
    }

    private static final class Steps {
        private Steps() {}

        static void open(Player player, String item, String title) {
            player.choose("Play", item);
            Screen.dialog(title);
            typeCode(player);
            player.answer(title, "Open the Room");
        }

        static void join(Player player, String kind) {
            player.choose("Play", "Join a LAN Room");
            Screen.dialog("Join a LAN Room");
            Screen.expect("rooms", text -> text.contains("|" + kind + "|127.0.0.1"));
            player.click(player.row("rooms", 0));
            typeCode(player);
            player.answer("Join a LAN Room", "Join");
        }

        static void move(Player player, int after, String point) {
            Screen.expectStatus(after == 0 ? "start" : "move " + after);
            Screen.expect("play", text -> text.contains("to move"));
            player.click(point);
        }

        static void save(Player player) {
            Screen.expect("play", text -> text.contains("Black wins with h8–l8"));
            player.press("ctrl+s");
            player.chooseFile("Save As", player.document("lan.json"));
            Screen.expectTitle("lan.json");
        }

        static void push(Player player, String id) {
            player.click(Screen.boundsOf(Screen.control(id)));
        }

        private static void typeCode(Player player) {
            push(player, "code");
            player.press("ctrl+a");
            player.type("abc");
            Screen.expect("code", text -> text.isEqualTo("abc"));
        }
    }
}
