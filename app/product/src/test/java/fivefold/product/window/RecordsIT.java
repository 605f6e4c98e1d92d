package fivefold.product.window;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DragSource;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.Test;

/** Several records at once, and no way to lose one by accident. */
class RecordsIT extends OnDesktop {
    @Test
    void eachTabHasItsOwnHistoryAndAsksBeforeItsChangesGo() throws Exception {
        desktop.stopAnalysis();
        Path first = desktop.write("first.json", GAME);
        Path second = desktop.write("第二 局.json", "{\"moves\": \"a1\"}");

        desktop.visit(Tabs.class, first, second);

        assertThat(first).hasContent(GAME);
        assertThat(read(second).chapter(0).root().children()).hasSize(2);
        Chapter alone = read(desktop.document("alone.json")).chapter(0);
        assertThat(Notation.stones(alone.start())).isEqualTo("black=h8i9 white=h9 turn=white");
        assertThat(alone.root().children()).isEmpty();
        assertThat(read(desktop.document("pasted.json"))
                        .chapter(0)
                        .mainLineEnd()
                        .depth())
                .isEqualTo(3);
    }

    static class Tabs implements Visit {
        @Override
        public void play(Player player) {
            Screen.expectTitle("第二 局.json");
            Screen.expectStatus("Freestyle 15×15 (rule assumed)");
            player.click("h8");
            Screen.expectTitle("*第二 局.json");

            player.click(player.tab("first.json"));
            Screen.expectTitle("first.json");
            player.press("ctrl+z Right Right Right ctrl+shift+p");
            player.chooseFile("Save Position", player.document("alone"));
            Screen.expect("notice", notice -> notice.isEqualTo("Saved alone.json"));

            player.press("ctrl+c ctrl+v");
            Screen.expectTitle("*Untitled");
            Screen.expectStatus("Renju", "move 3");
            player.press("ctrl+w");
            player.answer("Unsaved Changes", "Save");
            player.chooseFile("Save As", player.document("pasted.json"));
            Screen.eventually(() -> assertThat(Screen.stacks()).contains("first.json *第二 局.json"));

            player.click(player.tab("first.json"));
            Screen.expectTitle("first.json");
            player.press("Delete");
            Screen.expectTitle("*first.json");
            player.moveTo(player.tab("*first.json"));
            Player.xdotool("click", 2);
            player.answer("Unsaved Changes", "Cancel");
            Screen.expectTitle("*first.json");
            player.moveTo(player.tab("*first.json"));
            Player.xdotool("click", 2);
            player.answer("Unsaved Changes", "Don’t Save");

            Screen.expectTitle("*第二 局.json");
            player.press("ctrl+w");
            assertThat(player.answer("Unsaved Changes", "Save")).contains("第二 局.json");
            Screen.expectTitle("Untitled");
            player.quit();
        }
    }

    @Test
    void closingOtherTabsClosesThemAllUnlessASaveFails() throws Exception {
        desktop.stopAnalysis();
        Path edited = desktop.write("edited.json", GAME);
        Path locked = desktop.write("locked.json", GAME);
        Files.setPosixFilePermissions(locked, PosixFilePermissions.fromString("r--r--r--"));

        desktop.visit(Others.class, desktop.write("kept.json", GAME), desktop.write("clean.json", GAME), edited);

        assertThat(read(edited).chapter(0).root().children()).hasSize(2);
    }

    static class Others implements Visit {

        @Override
        public void play(Player player) {
            Screen.expectTitle("edited.json");
            player.click("a1");
            Screen.expectTitle("*edited.json");
            closeOthers(player);
            Screen.eventually(() -> assertThat(Screen.stacks()).contains("kept.json"));

            player.press("ctrl+o");
            player.chooseFile("Open", player.document("locked.json"));
            Screen.expectTitle("locked.json");
            player.click("a1");
            Screen.expectTitle("*locked.json");
            closeOthers(player);
            player.answer("Saving locked.json", "OK");
            Screen.eventually(() -> assertThat(Screen.stacks()).contains("kept.json *locked.json"));
            player.quit();
        }

        private static void closeOthers(Player player) {
            player.moveTo(player.tab("kept.json"));
            Player.xdotool("click", 3, "sleep", 1, "key", "o");
            player.answer("Unsaved Changes", "Save");
        }
    }

    @Test
    void aFileThatCannotBeReadOrWrittenSaysWhyAndTheWorkGoesOn() throws Exception {
        Path good = desktop.write("good.json", GAME);
        Path broken = desktop.write("broken.json", "{\n\"moves\": \"h8 i9 h8\"}");
        Files.setPosixFilePermissions(good, PosixFilePermissions.fromString("r--r--r--"));
        Files.createDirectories(desktop.home());
        Files.writeString(desktop.home().resolve("settings.properties"), "layout.0.kind=row\nnew.size=99\nopen.0=?\n");

        Files.createFile(desktop.home().resolve("recovery"));
        desktop.visit(Faults.class, good, broken);

        assertThat(good).hasContent(GAME);
    }

    static class Faults implements Visit {
        @Override
        public void play(Player player) {
            assertThat(player.answer("Damaged File", "Cancel")).contains("line 2", "move 3: h8 is already taken");
            Screen.expectTitle("good.json");
            player.click("a1");
            player.press("ctrl+s");
            assertThat(player.answer("Saving good.json", "OK")).contains("read-only");
            Screen.expectTitle("*good.json");
            Screen.expect("alert", alert -> alert.contains("would not survive a crash", "a file is in the way"));
            player.quit();
            assertThat(player.answer("Unsaved Changes", "Cancel"))
                    .contains("cannot be kept for the next start", "a file is in the way");
            player.quit();
            player.answer("Unsaved Changes", "Don’t Save");
        }
    }

    @Test
    void aFileThatAnotherProgramChangedIsNotReplacedUnasked() throws Exception {
        desktop.stopAnalysis();
        Path game = desktop.write("game.json", GAME);

        desktop.visit(Rival.class, game);

        assertThat(game).hasContent(Rival.THEIRS);
        assertThat(read(desktop.document("mine.json")).chapter(0).root().children())
                .hasSize(2);
    }

    static class Rival implements Visit {
        static final String THEIRS = "{\"moves\": \"c3\"}";

        @Override
        public void play(Player player) throws IOException {
            Screen.expectTitle("game.json");
            player.click("a1");
            Files.writeString(player.document("game.json"), THEIRS);
            player.press("ctrl+s");
            player.answer("File Changed", "Save As…");
            player.chooseFile("Save As", player.document("mine.json"));
            Screen.expectTitle("mine.json");
            player.quit();
        }
    }

    @Test
    void aRecordComesFromADropOrFromTheNewDialog() throws Exception {
        desktop.write("dropped.json", GAME);

        desktop.visit(Arrivals.class);
    }

    static class Arrivals implements Visit {
        @Override
        public void play(Player player) {
            Screen.expect("home-next", text -> text.isNotBlank());
            player.press("ctrl+w");
            Screen.expectTitle("welcome.json");
            player.press("space ctrl+n");
            Screen.dialog("New Record");
            player.press("Down Down Down");
            player.answer("New Record", "OK");
            Screen.expectStatus("Caro 15×15 · start");

            Control source = Screen.read(() -> fileManager(player.document("dropped.json")));
            Screen.dialog("Files");
            player.drag(Screen.boundsOf(source), Screen.boundsOf(Screen.control("board")));
            Screen.expectTitle("dropped.json");
            Display.getDefault().syncExec(() -> source.getShell().dispose());
            player.click(player.tab("dropped.json"));
            player.quit();
        }

        private static Control fileManager(Path file) {
            Shell shell = new Shell(Display.getCurrent());
            shell.setText("Files");
            shell.setLayout(new FillLayout());
            Canvas icon = new Canvas(shell, SWT.NONE);
            DragSource source = new DragSource(icon, DND.DROP_COPY | DND.DROP_MOVE);
            source.setTransfer(FileTransfer.getInstance());
            source.addListener(DND.DragSetData, event -> event.data = new String[] {file.toString()});
            shell.setBounds(800, 200, 300, 200);
            shell.open();
            return icon;
        }
    }
}
