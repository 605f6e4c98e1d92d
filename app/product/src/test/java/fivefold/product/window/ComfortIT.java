package fivefold.product.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.junit.jupiter.api.Test;

/** Preferences, the command finder, the Records view, and the window in Chinese. */
class ComfortIT extends OnDesktop {
    @Test
    void aCommandIsFoundAFolderBrowsedAndAStyleKept() throws Exception {
        desktop.stopAnalysis();
        desktop.write("game10.json", GAME);
        desktop.write("notes.doc", "");

        desktop.visit(Settling.class, desktop.write("game2.json", "{\"moves\": \"h8\"}"));

        assertThat(desktop.home().resolve("settings.properties"))
                .content()
                .contains("board.style=walnut", "theme=dark");
    }

    @Test
    void theWindowFollowsTheSystemsLanguage() throws Exception {
        desktop.speak("zh");

        desktop.visit(InChinese.class, desktop.write("game.json", "{\"moves\": \"g7 g8 h8 h7 i9 a1 j10 f6 k11\"}"));
    }

    static class Settling implements Visit {
        @Override
        public void play(Player player) {
            player.press("ctrl+3");
            Screen.dialog("Find a Command");
            player.type("folder brow");
            player.press("Return");
            player.click(player.row("records", awaitRecords()));
            player.press("Return");
            Screen.expectTitle("game10.json");

            player.press("ctrl+comma");
            Screen.dialog("Preferences");
            player.pick("theme", "Dark");
            player.press("ctrl+Next");
            player.pick("board.style", "Walnut");
            player.answer("Preferences", "Save");
            player.answer("Restart", "Later");
            player.quit();
        }

        /** Gives the last row. GTK keeps folders of its own among the documents. */
        private static int awaitRecords() {
            Table table = (Table) Screen.control("records");
            Screen.eventually(() -> assertThat(Screen.read(() -> Arrays.stream(table.getItems())
                            .map(TableItem::getText)
                            .toList()))
                    .endsWith("game2.json", "game10.json")
                    .doesNotContain("notes.doc"));
            return Screen.read(table::getItemCount) - 1;
        }
    }

    static class InChinese implements Visit {
        @Override
        public void play(Player player) {
            player.press("F12");
            Screen.expect("review-story", text -> text.contains("白方"));
            player.press("End ctrl+Left");
            Screen.expect("reason", text -> text.contains("活三"));
            player.press("ctrl+z ctrl+comma");
            player.answer("设置", "取消");
            player.choose("学习", "入门教程", "1");
            Screen.expectTitle("1. 基本棋形");
            Screen.expect("practice", text -> text.contains("请下成连五"));
            player.quit();
        }
    }
}
