package fivefold.product.window;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.product.Packages;
import fivefold.product.plugin.FirstPointEngine;
import fivefold.product.plugin.PluginJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.assertj.core.api.AbstractStringAssert;
import org.eclipse.swt.widgets.Label;
import org.junit.jupiter.api.Test;

/** Plug-ins that come, go and fail while the window is open. */
class PluginsIT extends OnDesktop {
    @Test
    void theExampleIsBuiltInstalledInThePackageUsedAndRemoved() throws Exception {
        Path product = Packages.unpackInto(desktop.document("programs"));
        Packages.succeed(
                "mvn",
                "--quiet",
                "--batch-mode",
                "--file",
                product.resolve("samples/plugin"),
                "-Dfivefold=" + product,
                "package");
        Files.copy(product.resolve("samples/plugin/target/open-fives.jar"), desktop.document("open-fives.jar"));
        desktop.use(product);

        desktop.visit(Extending.class, desktop.write("game.json", GAME));

        assertThat(desktop.home().resolve("plugins")).isEmptyDirectory();
        assertThat(desktop.document("game.tsv"))
                .content()
                .startsWith("column\trow")
                .contains("\n8\t8\t572\t552\n");
    }

    @Test
    void oneThatThrowsIsNamedAndSwitchedOffAndTheWorkGoesOn() throws Exception {
        PluginJar.write(desktop.document("first.jar"), "fivefold.records");
        Path game = desktop.write("game.json", "{\"moves\": \"h8\"}");

        desktop.visit(Failing.class, game);

        assertThat(desktop.home().resolve("plugins/first.jar.off")).content().contains("IllegalStateException");
        assertThat(read(game).moveCount()).isEqualTo(3);
    }

    static class Extending implements Visit {
        @Override
        public void play(Player player) throws IOException {
            player.press("End");
            player.choose("File", "Plug-ins…");
            Screen.dialog("Preferences");
            player.click(Screen.boundsOf(Screen.control("plugin-add")));
            player.chooseFile("Add a Plug-in", player.document("open-fives.jar"));
            Screen.expect("plugins", rows -> rows.isEqualTo("Open Fives 1.0.0|On"));
            Screen.expect("plugin-details", text -> text.contains("Counting", "Dead Points", "move by move"));
            player.answer("Preferences", "Cancel");

            player.choose("View", "Show View", "Open Fives");
            Screen.find(
                    "the counts",
                    control -> control instanceof Label label && label.getText().startsWith("Black has room for 5"));
            player.choose("Analysis", "Engine", "Counting");
            player.click(player.tab("Evaluation"));
            Screen.expect("verdict", verdict -> verdict.startsWith("Best is"));
            theCommandsSeeItToo(player);

            player.choose("File", "Plug-ins…");
            Screen.dialog("Preferences");
            player.click(Screen.boundsOf(Screen.control("plugin-remove")));
            player.answer("Remove Plug-in", "Delete");
            Screen.expect("plugins", AbstractStringAssert::isEmpty);
            player.answer("Preferences", "Cancel");
            Screen.eventually(() -> assertThat(Screen.stacks()).noneMatch(tabs -> tabs.contains("Open Fives")));
            Screen.expect("evaluation", rows -> rows.contains("%"));
            player.quit();
        }

        private static void theCommandsSeeItToo(Player player) {
            String home = "FIVEFOLD_HOME=" + System.getProperty("fivefold.home");
            Path fivefold = Path.of(System.getProperty("fivefold.product"), "fivefold");
            Packages.succeed(
                    "env", home, fivefold, "convert", player.document("game.json"), player.document("game.tsv"));
            assertThat(Packages.succeed(
                            "env",
                            home,
                            fivefold,
                            "analyze",
                            player.document("game.tsv"),
                            "--engine=counting",
                            "--json"))
                    .contains("\"engine\":\"Counting\"");
        }
    }

    static class Failing implements Visit {
        @Override
        public void play(Player player) throws IOException {
            Path plugins = Files.createDirectories(Path.of(System.getProperty("fivefold.home"), "plugins"));
            Files.copy(player.document("first.jar"), plugins.resolve("first.jar"));
            player.press("End");
            Screen.eventually(() -> player.choose("Analysis", "Engine", "First point"));
            Screen.expect("evaluation", rows -> rows.startsWith("a1|"));

            player.click(FirstPointEngine.FATAL_POINT);
            Screen.expect("alert", text -> text.contains("first.jar is switched off", "IllegalStateException"));
            player.click("h9");
            Screen.expect("evaluation", rows -> rows.hasLineCount(5));
            player.press("ctrl+s");
            Screen.expectTitle("game.json");
            player.quit();
        }
    }
}
