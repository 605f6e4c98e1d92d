package fivefold.product.window;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Button;
import org.junit.jupiter.api.Test;

/** A crash, other programs at the same files, and a second start. */
class RecoveryIT extends OnDesktop {
    private static final String TYPED = "still typing";
    private static final String THEIRS = "{\"moves\": \"c3 d4\"}";

    @Test
    void tabsAndEditsComeBackWhateverHasBecomeOfTheirFiles() throws Exception {
        Path clean = desktop.write("clean.json", GAME);
        Path gone = desktop.write("gone.json", GAME);
        Path changed = desktop.write("changed.json", GAME);
        desktop.write("第二 局.json", GAME);

        Process process = desktop.start(BeforeTheCrash.class, clean, gone, changed);
        try {
            while (process.isAlive() && !Files.exists(desktop.document("ready"))) {
                Thread.sleep(100);
            }
        } finally {
            desktop.kill(process);
        }
        assertThat(changed).hasContent(GAME);
        Files.delete(gone);
        Files.writeString(changed, THEIRS);
        desktop.visit(AfterTheCrash.class);

        assertThat(changed).hasContent(THEIRS);
        assertThat(read(gone).chapter(0).root().children()).hasSize(2);
    }

    @Test
    void quittingAsksNothingAndUnsavedTabsComeBackEveryTime() throws Exception {
        desktop.stopAnalysis();
        String typed = "{\n// ask Ann\n\"moves\": \"h8 i9 j10\" /* from the book */\n}";
        Path record = desktop.write("typed.json", typed);
        Path other = desktop.write("other.json", THEIRS);

        desktop.visit(EditingAndQuitting.class, record);
        desktop.visit(OnlyQuitting.class);
        assertThat(record).hasContent(typed);
        desktop.visit(SavingAtLast.class);

        assertThat(desktop.document("typed.json.bak")).hasContent(typed);
        assertThat(desktop.document("typed.json.2.bak")).doesNotExist();
        assertThat(read(record).moveCount()).isEqualTo(5);
        assertThat(desktop.document("other.json.bak")).hasContent(THEIRS);
        assertThat(read(other).moveCount()).isEqualTo(2);
        assertThat(desktop.home().resolve("recovery")).isEmptyDirectory();
    }

    static class EditingAndQuitting implements Visit {
        @Override
        public void play(Player player) {
            Screen.expectTitle("typed.json");
            player.click("a1");
            Screen.expectTitle("*typed.json");
            player.press("ctrl+c ctrl+v");
            Screen.expectTitle("*Untitled");
            player.click("b2");
            player.quit();
        }
    }

    static class OnlyQuitting implements Visit {
        @Override
        public void play(Player player) {
            Screen.expectTitle("*Untitled");
            assertThat(Screen.stacks()).contains("*typed.json *Untitled");
            Screen.expectStatus("move 2");
            player.quit();
        }
    }

    static class SavingAtLast implements Visit {
        @Override
        public void play(Player player) {
            Screen.expectTitle("*Untitled");
            player.press("ctrl+s");
            player.chooseFile("Save As", player.document("other.json"));
            assertThat(player.answer("Save As", "Replace")).contains("backup");
            Screen.expect("notice", notice -> notice.endsWith("kept as other.json.bak"));

            player.click(player.tab("*typed.json"));
            Screen.expectTitle("*typed.json");
            player.press("ctrl+s");
            Screen.expect("notice", notice -> notice.endsWith("kept as typed.json.bak"));
            player.click("a2");
            Screen.expectTitle("*typed.json");
            player.press("ctrl+s");
            Screen.expectTitle("typed.json");
            player.quit();
        }
    }

    @Test
    void aStartWithNoRoomOnTheDiskSaysSo() throws Exception {
        ProcessBuilder command = new ProcessBuilder(
                "sh", "-c", "ulimit -f 0; exec \"$0\"", System.getProperty("fivefold.product") + "/fivefold");
        command.environment().put("FIVEFOLD_HOME", desktop.home().toString());
        Process process = command.start();
        try {
            assertThat(process.waitFor(1, TimeUnit.MINUTES)).isTrue();
            assertThat(process.errorReader().lines())
                    .anyMatch(line -> line.contains("no room left in " + desktop.home()));
        } finally {
            process.destroyForcibly();
        }
    }

    static class BeforeTheCrash implements Visit {
        @Override
        public void play(Player player) throws IOException {
            Screen.expectTitle("changed.json");
            player.press("space");
            player.click(player.tab("clean.json"));
            player.press("Right Right Right ctrl+c ctrl+v");
            Screen.expectTitle("*Untitled");
            player.click(player.tab("gone.json"));
            Screen.expectTitle("gone.json");
            player.click("a1");
            Screen.expectTitle("*gone.json");
            player.click(player.tab("changed.json"));
            player.press("Right ctrl+t");
            player.type(TYPED);
            Path home = player.document("../home");
            Screen.eventually(
                    () -> assertThat(textIn(home.resolve("recovery"))).contains(TYPED, "Untitled", "gone.json"));
            Screen.eventually(
                    () -> assertThat(textIn(home)).contains("open.2.journal").containsPattern("active=.*changed"));
            Files.createFile(player.document("ready"));
        }

        /** Passes over the locks, which a process loses by opening them again. */
        private static String textIn(Path folder) {
            try (Stream<Path> files = Files.list(folder)) {
                StringBuilder text = new StringBuilder();
                for (Path file : files.filter(any -> any.toString().matches(".*\\.(journal|properties)"))
                        .toList()) {
                    text.append(Files.readString(file, ISO_8859_1));
                }
                return text.toString();
            } catch (IOException notYet) {
                return "";
            }
        }
    }

    static class AfterTheCrash implements Visit {
        @Override
        public void play(Player player) throws Exception {
            Screen.expectTitle("*changed.json");
            assertThat(Screen.stacks()).contains("clean.json *gone.json *changed.json *Untitled");
            Screen.expectStatus("move 1");
            Screen.expect("comment", comment -> comment.isEqualTo(TYPED));
            Screen.expect("alert", alert -> alert.contains("changed.json has been changed"));
            push(player, "Reload");
            player.answer("Reload", "Give Up My Changes");
            Screen.expectTitle("changed.json");
            Screen.expect("moves", moves -> moves.contains("c3"));
            assertThat(Screen.shows("alert")).isFalse();

            player.click(player.tab("*gone.json"));
            Screen.expect("alert", alert -> alert.contains("gone.json has been deleted"));
            push(player, "Save Again");
            Screen.expectTitle("gone.json");

            player.click(player.tab("clean.json"));
            Screen.expectStatus("move 3");
            Files.writeString(player.document("clean.json"), THEIRS);
            push(player, "Keep Mine");
            Screen.expectTitle("*clean.json");
            Screen.expectStatus("move 3");

            assertThat(runBeside(player, "info", "第二 局.json")).contains("h8");
            assertThat(runBeside(player, "第二 局.json")).isEmpty();
            Screen.expectTitle("第二 局.json");

            player.quit();
        }

        private static void push(Player player, String label) {
            player.click(Screen.boundsOf(Screen.find(
                    label,
                    control ->
                            control instanceof Button button && button.getText().equals(label))));
        }

        /** Runs the start script in the documents' folder, under a locale that knows only ASCII. */
        private static String runBeside(Player player, String... arguments) throws Exception {
            ProcessBuilder command = new ProcessBuilder(System.getProperty("fivefold.product") + "/fivefold");
            command.command().addAll(List.of(arguments));
            command.environment().putAll(Map.of("FIVEFOLD_HOME", "../home", "LC_ALL", "C"));
            Process process = command.directory(player.document("").toFile())
                    .redirectErrorStream(true)
                    .start();
            String said = new String(process.getInputStream().readAllBytes(), ISO_8859_1);
            assertThat(process.waitFor()).as(said).isZero();
            return said;
        }
    }
}
