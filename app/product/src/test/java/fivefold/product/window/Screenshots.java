package fivefold.product.window;

import static java.nio.charset.StandardCharsets.UTF_8;

import fivefold.product.Browser;
import fivefold.product.Packages;
import fivefold.product.Product;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Spinner;
import org.junit.jupiter.api.Test;

/**
 * Takes the guide's pictures from the real window, with ImageMagick. It runs only when named, because it writes into
 * {@code docs}.
 */
class Screenshots extends OnDesktop {
    private static final Path PRODUCT = Path.of(System.getProperty("fivefold.product"));

    @Test
    void analysing() throws Exception {
        visit(Analysing.class, "workbench", "solver", "review");
    }

    @Test
    void proving() throws Exception {
        desktop.write("opening.json", "{\"rule\": \"renju\", \"moves\": \"h8i9h7h6g8f8\"}");
        desktop.write("library.json", "{\"rule\": \"renju\", \"moves\": \"h8i9g8i8i7g9h7h9f9i6\"}");
        desktop.visit(Proving.class, desktop.document("opening.json"), desktop.document("library.json"));
        keep("prover", "holes");
    }

    @Test
    void preparing() throws Exception {
        visit(Preparing.class, "atlas");
    }

    @Test
    void playing() throws Exception {
        visit(Offering.class, "play");
    }

    @Test
    void studying() throws Exception {
        Path games = desktop.document("games.json");
        fivefold(
                "match",
                "level-2",
                "level-2",
                "--games",
                60,
                "--plies",
                3,
                "--out",
                games,
                "--openings",
                PRODUCT.resolve("samples/openings.json"));
        fivefold("db", "import", games);
        visit(Studying.class, "explorer");
    }

    @Test
    void learning() throws Exception {
        prefer("study.learner=Ann");
        visit(Learning.class, "home", "course", "question");
    }

    @Test
    void onAPhone() throws Exception {
        Path folder = desktop.document("");
        Process server = Product.command(
                        folder,
                        "",
                        "class",
                        PRODUCT + "/samples/course/1-shapes.json",
                        "--bind=127.0.0.1",
                        "--port=0",
                        "--unlisted")
                .start();
        try (Browser phone = new Browser(folder, "en")) {
            phone.open(server.inputReader(UTF_8).readLine());
            phone.type("#name", "Ann");
            phone.tap("#join");
            phone.tap("[data-point=j8]");
            phone.expect("#play", "j8");
            phone.photograph(desktop.document("phone.png"));
        } finally {
            server.destroy();
        }
        keep("phone");
    }

    @Test
    void inChinese() throws Exception {
        desktop.speak("zh");
        prefer("theme=dark");
        visit(InChinese.class, "chinese");
    }

    private void prefer(String setting) throws IOException {
        Files.writeString(
                Files.createDirectories(desktop.home()).resolve("settings.properties"), "version=1\n" + setting);
    }

    private void fivefold(Object... arguments) {
        Object[] start = {"env", "FIVEFOLD_HOME=" + desktop.home(), PRODUCT.resolve("fivefold")};
        Packages.succeed(Stream.of(start, arguments).flatMap(Arrays::stream).toArray());
    }

    private void visit(Class<? extends Visit> visit, String... pictures) throws Exception {
        desktop.useFullSpeed();
        desktop.visit(visit);
        keep(pictures);
    }

    private void keep(String... pictures) {
        Path folder = Path.of(System.getProperty("fivefold.checkout"), "docs/guide/pictures");
        for (String name : pictures) {
            Packages.succeed(
                    "convert",
                    desktop.document(name + ".png"),
                    "-strip",
                    "+dither",
                    "-colors",
                    200,
                    "PNG8:" + folder.resolve(name + ".png"));
        }
    }

    static class Analysing implements Visit {
        @Override
        public void play(Player player) {
            Camera.leaveHome(player);

            Camera.shoot(player, "workbench", 6);

            player.press("F12");
            Screen.expectTitle("*welcome.json");
            player.press("space Home" + " Right".repeat(11));
            Camera.shoot(player, "review", 2);

            player.choose("File", "Open Sample", "Bans and Forced Wins");
            Screen.expectTitle("positions.json");
            player.click(player.tab("Evaluation"));
            player.press("Escape alt+Next alt+Next alt+Next Home F4");
            Screen.expect("solver", text -> text.contains("wins by continuous fours"));
            Camera.shoot(player, "solver", 1);
            player.quit();
        }
    }

    static class Proving implements Visit {
        @Override
        public void play(Player player) {
            Screen.expectTitle("library.json");
            Camera.frame();
            player.press("space End ctrl+F5");
            Screen.expectTitle("*library.json");
            player.press("Right Right Delete Right Delete");
            player.choose("Analysis", "Verify This Branch for Black");
            Screen.expect("holes-summary", text -> text.contains("it has"));
            Camera.shoot(player, "holes", 1);
            player.click(player.tab("opening.json"));
            player.press("End ctrl+F5");
            player.click("i8");
            player.press("ctrl+shift+F5");
            Camera.shoot(player, "prover", 2);
            player.quit();
        }
    }

    static class Offering implements Visit {
        @Override
        public void play(Player player) {
            Camera.leaveHome(player);
            player.press("ctrl+shift+n");
            Screen.dialog("New Game");
            player.pick("game.second", "A person");
            player.pick("game.rule", "Renju");
            player.pick("game.opening", "Soosyrv-8");
            player.pick("game.clock", "Increment");
            player.answer("New Game", "Start");
            Screen.expect("play", text -> text.contains("move 1"));
            player.click("h8 h9 j10");
            player.click(Screen.boundsOf(Screen.control("play-white")));
            player.click("i9");
            Spinner count = (Spinner) Screen.control("play-count");
            Screen.read(count::setFocus);
            player.press("Up Up");
            player.click(Screen.boundsOf(Screen.control("play-announce")));
            player.click(Screen.boundsOf(Screen.control("play-black")));
            player.click("g9 k9");
            Camera.shoot(player, "play", 1);
            player.quit();
        }
    }

    static class Studying implements Visit {
        @Override
        public void play(Player player) {
            Camera.leaveHome(player);
            player.press("Home Right Right Right ctrl+shift+l");
            Screen.expect("explorer-summary", text -> text.contains("games reached"));
            Camera.shoot(player, "explorer", 3);

            player.quit();
        }
    }

    static class Preparing implements Visit {
        @Override
        public void play(Player player) {
            Camera.leaveHome(player);
            player.press("ctrl+shift+o");
            player.click(Screen.boundsOf(Screen.control("opening-sosei")));
            player.click(player.tab("Atlas"));
            player.pick("atlas.rule", "Soosyrv-8");
            player.pick("atlas.offers", "5 offers");
            player.click("i9");
            Camera.shoot(player, "atlas", 3);
            player.press("ctrl+z");
            player.quit();
        }
    }

    static class Learning implements Visit {
        @Override
        public void play(Player player) {
            Camera.frame();
            player.click(Screen.boundsOf(Screen.control("home-lessons-1")));
            Screen.expect("practice", text -> text.contains("Page 1 of"));
            for (String step : List.of("j8", "-", "h8", "j8", "-", "-", "g7", "f9", "f8")) {
                if (!step.equals("-")) {
                    player.click(step);
                    Screen.expect("practice", text -> text.contains("Right!"));
                }
                String page = Screen.text("practice-counter");
                player.press("Right");
                Screen.expect("practice-counter", text -> text.isNotEqualTo(page));
            }
            player.press("Escape");
            Screen.expect("home-lessons-1", text -> text.contains("✓"));
            Camera.shoot(player, "home", 1);
            player.click(Screen.boundsOf(Screen.control("home-next")));
            Screen.expect("practice", text -> text.contains("Make a four-three"));
            player.click("i8");
            Screen.expect("practice", text -> text.contains("Right!"));
            Camera.shoot(player, "course", 1);
            player.choose("Study", "Lesson", "Edit");
            Screen.control("comment");
            player.press("Home ctrl+shift+q");
            Screen.dialog("Question");
            Camera.shoot(player, "question", 1);
            player.answer("Question", "Cancel");
            player.quit();
        }
    }

    static class InChinese implements Visit {
        @Override
        public void play(Player player) {
            Camera.leaveHome(player);
            player.press("F12");
            Screen.expectTitle("*welcome.json");
            player.press("Home" + " Right".repeat(11));
            Camera.shoot(player, "chinese", 3);
            player.quit();
        }
    }

    private static final class Camera {
        /** Makes the window little wider than the guide's, so that its pictures stay legible. */
        static void frame() {
            Display.getDefault().syncExec(() -> {
                Screen.window().setMaximized(false);
                Screen.window().setBounds(0, 0, 1276, 770);
            });
            Player.xdotool("sleep", 2);
        }

        /** The same for a first start, which begins at the Learn home. */
        static void leaveHome(Player player) {
            frame();
            player.press("ctrl+w");
            Screen.expectTitle("welcome.json");
        }

        /** Takes the window in front. It waits so many seconds first, for the engine to have something to show. */
        static void shoot(Player player, String name, int seconds) {
            Player.xdotool("mousemove", 1279, 799, "sleep", seconds);
            String window = Packages.succeed("xdotool", "getactivewindow").strip();
            Packages.succeed("import", "-silent", "-window", window, player.document(name + ".png"));
        }
    }
}
