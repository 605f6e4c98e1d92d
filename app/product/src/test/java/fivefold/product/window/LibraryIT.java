package fivefold.product.window;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import fivefold.session.records.Document;
import fivefold.workbench.layout.RecordTab;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.swt.widgets.Control;
import org.junit.jupiter.api.Test;

/** What a library's reader relies on: transpositions, board text, scratch mode, searching, merging and branches. */
class LibraryIT extends OnDesktop {
    @Test
    void aLibraryIsReadSearchedAndExtended() throws Exception {
        Path library = desktop.write("library.json", "{\"rule\": \"renju\", \"moves\": \"h8 h9 j10 k9\"}");
        desktop.write("other.json", "{\"rule\": \"renju\", \"moves\": \"h8 g8 f6 g5 b3\"}");
        desktop.visit(Studying.class, library);

        Study saved = read(library);
        Node end = saved.chapter(0).root().at(NodePath.of(0, 0, 0, 0));
        assertThat(end.notes().signpost().text()).isEqualTo("sure");
        assertThat(end.children()).map(Node::move).hasToString("[n2, m14]");
        assertThat(saved.moveCount()).isEqualTo(6);
    }

    static class Studying implements Visit {
        @Override
        public void play(Player player) {
            player.press("space Right Right");
            Screen.expectStatus("move 2");
            awaitContinuations(2);
            player.click("f10");
            Screen.expectStatus("move 3", "stored turned");
            Screen.expectTitle("library.json");

            writeOn(player, "e9", "sure", "Return");
            Screen.expectTitle("*library.json");
            writeOn(player, "e9", "dropped", "Escape");

            player.press("Right F6");
            Screen.control("scratch");
            player.click("c3 c4");
            Screen.expectStatus("move 6");
            player.press("ctrl+s");
            Screen.expectTitle("library.json");
            player.pushTool("Discard");
            Screen.expectStatus("move 4");
            player.press("F6");
            Screen.control("scratch");
            player.click("b2");
            player.pushTool("Keep Moves");
            Screen.expectTitle("*library.json");

            player.choose("File", "Merge");
            player.chooseFile("Merge into This Record", player.document("other.json"));
            assertThat(player.answer("Merged", "OK")).contains("1 move was added", "4 moves were there already");

            find(player);
            copyBranch(player);
            player.quit();
        }

        private static void find(Player player) {
            player.press("ctrl+f");
            Screen.control("find-text");
            player.type("SURE");
            player.press("Return");
            Screen.expect("find-hits", rows -> rows.isEqualTo("4. k9|Board text: sure|h8 h9 j10 k9"));
            player.click(player.row("find-hits", 0));
            Screen.expect("status", status -> status.contains("move 4").doesNotContain("turned"));

            player.press("ctrl+shift+f");
            Screen.expect("find-hits", rows -> rows.startsWith("4. k9|Same way up, 2 continuations"));
            player.press("ctrl+b");
            Screen.expect("tool-hint", hint -> hint.contains("shape"));
            player.dragOnBoard("h9", "j10");
            Screen.expect("find-hits", rows -> rows.startsWith("3. j10|h9–j10"));
            player.press("ctrl+g");
            Screen.expectStatus("move 3");
        }

        private static void copyBranch(Player player) {
            player.press("ctrl+s");
            Screen.expectTitle("library.json");
            player.press("ctrl+shift+c");
            Screen.expect("notice", notice -> notice.endsWith("4 moves"));
            player.choose("Edit", "Branch", "Extract");
            Screen.expectTitle("*Untitled");
            player.press("Delete ctrl+shift+v");
            Screen.expect("notice", notice -> notice.isEqualTo("4 moves were added."));
            player.press("ctrl+w");
            player.answer("Unsaved Changes", "Don’t Save");
            Screen.expectTitle("library.json");
        }

        private static void writeOn(Player player, String point, String text, String lastKey) {
            Player.xdotool("keydown", "ctrl");
            player.click(point);
            Player.xdotool("keyup", "ctrl");
            Screen.control("board-text");
            player.type(text);
            player.press(lastKey);
            Screen.eventually(() -> assertThat(Screen.shows("board-text")).isFalse());
        }

        /** They are only painted, so the record is asked. */
        private static void awaitContinuations(int count) {
            Control board = Screen.control("board");
            Screen.eventually(() -> assertThat(Screen.read(() -> {
                        MPart part = (MPart) board.getParent().getData("modelElement");
                        return ((Document) part.getTransientData().get(RecordTab.DOCUMENT))
                                .continuations()
                                .all();
                    }))
                    .hasSize(count));
        }
    }

    @Test
    void anyChapterOfAHugeCollectionIsReachedByNumberOrByTitle() throws Exception {
        String chapters = IntStream.rangeClosed(1, 150_000)
                .mapToObj("{\"title\": \"Game %d.\", \"moves\": \"h8\"}"::formatted)
                .collect(Collectors.joining(",", "{\"chapters\": [", "]}"));
        desktop.visit(Choosing.class, desktop.write("games.json", chapters));
    }

    static class Choosing implements Visit {
        @Override
        public void play(Player player) {
            Screen.expect("chapters", title -> title.isEqualTo("1. Game 1."));
            player.press("space alt+Prior");
            Screen.expect("chapters", title -> title.isEqualTo("150,000. Game 150000."));
            player.click(Screen.boundsOf(Screen.control("chapter-number")));
            player.press("ctrl+a");
            player.type("70001");
            player.press("Return");
            Screen.expect("chapters", title -> title.isEqualTo("70,001. Game 70001."));
            player.click(Screen.boundsOf(Screen.control("chapter-search")));
            Screen.dialog("games.json");
            player.type("123456");
            Screen.expect("game-count", count -> count.startsWith("1 of"));
            player.press("Return");
            Screen.expect("chapter-number", number -> number.isEqualTo("123456"));
            Screen.dialog("games.json – Fivefold");
            player.press("ctrl+f");
            Screen.control("find-text");
            player.type("game 4321.");
            player.press("Return");
            Screen.expect("find-summary", summary -> summary.isEqualTo("1 match in games.json"));
            player.press("Return");
            Screen.expect("chapter-number", number -> number.isEqualTo("4321"));
            player.quit();
        }
    }
}
