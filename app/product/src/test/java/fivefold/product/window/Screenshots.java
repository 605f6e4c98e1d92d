package fivefold.product.window;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Spinner;
import org.junit.jupiter.api.Test;

/** Takes the manual's pictures from the real window. It runs only when named, because it writes into {@code docs}. */
class Screenshots extends OnDesktop {
    private static final String PICTURE = "picture.png";

    @Test
    void theWorkbench() throws Exception {
        publish("workbench.png", Analysing.class);
    }

    @Test
    void aGameUnderAnOpeningRule() throws Exception {
        publish("play.png", Offering.class);
    }

    @Test
    void aReviewInChinese() throws Exception {
        desktop.speak("zh");
        Files.writeString(
                Files.createDirectories(desktop.home()).resolve("settings.properties"), "version=1\ntheme=dark\n");
        publish("chinese.png", Reviewing.class);
    }

    private void publish(String name, Class<? extends Visit> visit) throws Exception {
        desktop.useFullSpeed();
        desktop.visit(visit);
        Files.copy(
                desktop.document(PICTURE),
                Path.of(System.getProperty("fivefold.checkout"), "docs", name),
                StandardCopyOption.REPLACE_EXISTING);
    }

    static class Analysing implements Visit {
        @Override
        public void play(Player player) {
            Camera.frame();
            player.press("Home" + " Right".repeat(13));
            Camera.shoot(player, 6);
            player.quit();
        }
    }

    static class Offering implements Visit {
        @Override
        public void play(Player player) {
            Camera.frame();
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
            Camera.shoot(player, 1);
            player.quit();
        }
    }

    static class Reviewing implements Visit {
        @Override
        public void play(Player player) {
            Camera.frame();
            player.press("F12");
            Screen.expectTitle("*welcome.json");
            player.press("Home" + " Right".repeat(12));
            Camera.shoot(player, 4);
            player.quit();
            player.answer("修改尚未保存", "不保存(D)");
        }
    }

    private static final class Camera {
        static void frame() {
            Display.getDefault().syncExec(() -> Screen.window().setMaximized(true));
            Player.xdotool("sleep", 2);
        }

        /** Waits so many seconds first, for the engine to have something to show. */
        static void shoot(Player player, int seconds) {
            Player.xdotool("mousemove", 0, 0, "sleep", seconds);
            Display display = Display.getDefault();
            display.syncExec(() -> {
                Rectangle screen = display.getBounds();
                Image image = new Image(display, screen.width, screen.height);
                GC source = new GC(display);
                source.copyArea(image, 0, 0);
                ImageLoader file = new ImageLoader();
                file.data = new ImageData[] {image.getImageData()};
                file.save(player.document(PICTURE).toString(), SWT.IMAGE_PNG);
                source.dispose();
                image.dispose();
            });
        }
    }
}
