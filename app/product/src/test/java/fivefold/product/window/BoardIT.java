package fivefold.product.window;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Marks;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.swt.graphics.Rectangle;
import org.junit.jupiter.api.Test;

/** The board's tools and keys, and the views that are linked to it. */
class BoardIT extends OnDesktop {
    @Test
    void aGameIsPlayedMarkedAndCorrectedByMouseAndByKeyboard() throws Exception {
        Path game = desktop.write("game.json", GAME);

        desktop.visit(Tools.class, game);

        Chapter chapter = read(game).chapter(0);
        assertThat(Notation.spaced(chapter.root().movesAlong(chapter.mainLineEnd())))
                .isEqualTo("h8 h9 i9 g7 i7 g9 i8 i10 a1 b2 c4");
        assertThat(chapter.root().notes().marks())
                .isEqualTo(Marks.NONE
                        .withLabel(Notation.parsePoint("c3"), "A")
                        .toggle(new Marks.Arrow(Notation.parsePoint("d4"), Notation.parsePoint("f6"))));
        assertThat(chapter.info().get(GameInfo.Tag.BLACK)).isEqualTo("Side 1");
    }

    static class Tools implements Visit {
        @Override
        public void play(Player player) {
            player.press("space ctrl+d");
            Screen.expect("tool-hint", hint -> hint.contains("letter"));
            player.click("c3");
            player.press("alt+7");
            Screen.expect("tool-hint", hint -> hint.contains("Drag"));
            player.dragOnBoard("d4", "f6");
            player.press("Escape End");
            Screen.expectStatus("move 8");

            player.press("ctrl+shift+m");
            player.type("a1 b2");
            player.press("Return");
            Screen.expectStatus("move 10");
            player.press("shift+Right shift+Up Return");
            Screen.expect("moves", rows -> rows.contains("11. c3"));
            player.press("F2");
            Screen.expect("tool-hint", hint -> hint.contains("should have been"));
            player.click("h8");
            Screen.expect("notice", notice -> notice.contains("h8 is already taken"));
            player.click("c4");
            Screen.expect("moves", rows -> rows.contains("11. c4"));

            player.press("ctrl+t");
            player.type("12 3");
            player.press("Home Left Delete");
            Screen.expect("comment", comment -> comment.isEqualTo("2 3"));
            player.press("ctrl+z ctrl+z");
            Screen.expect("comment", comment -> comment.isEmpty());
            player.press("Escape");
            Screen.expectStatus("move 11");
            player.press("Left");
            Screen.expectStatus("move 10");
            player.rightClick("o15");
            Screen.expectStatus("move 9");

            player.press("ctrl+i");
            player.click(Screen.boundsOf(Screen.control("game-black")));
            player.type("Side 1");
            player.press("ctrl+s");
            Screen.expectTitle("game.json");
            player.quit();
        }
    }

    @Test
    void aSetUpPositionIsJudgedExplainedAndAnalysed() throws Exception {
        desktop.visit(SetUp.class, desktop.write("empty.json", "{\"rule\": \"renju\", \"moves\": []}"));
    }

    static class SetUp implements Visit {
        @Override
        public void play(Player player) {
            player.press("ctrl+e");
            Screen.expect("tool-hint", hint -> hint.contains("Right click"));
            player.click("f8 g8 h9 h10");
            List.of("c3", "c4", "c5").forEach(player::rightClick);
            player.pushTool("White to move");
            Screen.expectStatus("start · White to move");
            player.pushTool("Done");

            player.click(player.tab("Point"));
            player.pointAt("h8");
            Screen.expect("point-ban", ban -> ban.isEqualTo("Forbidden to Black: double three (across, up and down)"));
            Screen.expect("blocks-horizontal", shape -> shape.isEqualTo("open three"));
            player.pointAt("c6");
            Screen.expect("makes-vertical", shape -> shape.isEqualTo("open four"));

            player.click(player.tab("Evaluation"));
            Screen.expect("verdict", verdict -> verdict.isEqualTo("White wins in 3"));
            Screen.expect("evaluation", rows -> rows.containsPattern("^c[26]\\|\\|White wins in 3\\|"));
            player.press("space");
            Screen.expect("effort", effort -> effort.endsWith("stopped"));
            player.click(player.row("evaluation", 0));
            Screen.expectStatus("move 1 · Black to move");
            player.press("ctrl+z ctrl+l End");
            Screen.expectStatus("move 3 · White wins with c");

            player.click(player.tab("Tree"));
            Rectangle tree = Screen.boundsOf(Screen.control("tree"));
            player.click(new Rectangle(tree.x + 22, tree.y + 22, 0, 0));
            Screen.expectStatus("start");
            Screen.expect("verdict", verdict -> verdict.isEqualTo("White wins in 3"));
            player.quit();
        }
    }
}
