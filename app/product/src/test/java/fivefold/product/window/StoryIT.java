package fivefold.product.window;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.notation.Notation;
import fivefold.game.study.Glyph;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Notes;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The main job, from end to end. */
class StoryIT extends OnDesktop {
    @Test
    void aPlayerStudiesAGameAndFindsItAllThereTheNextDay() throws Exception {
        Path game = desktop.write("game.json", GAME);

        desktop.visit(FirstDay.class);

        Node root = read(game).chapter(0).root();
        assertThat(Notation.compact(root.movesAlong(root.endOfLine(NodePath.ROOT))))
                .isEqualTo("h8h9i9g7i7g9i8i10");
        Node variation = root.at(NodePath.of(0, 0, 0, 0, 1));
        assertThat(variation.move()).hasToString("j8");
        assertThat(variation.notes())
                .isEqualTo(Notes.NONE.withComment("Try 1 & 2 <here>").withGlyph(Glyph.INTERESTING));
        assertThat(variation.children()).isEmpty();

        desktop.visit(NextDay.class);
    }

    static class FirstDay implements Visit {
        @Override
        public void play(Player player) {
            Screen.expect("home-next", text -> text.contains("Start here: 1. Shapes"));
            assertThat(Screen.stacks()).containsExactly("Learn welcome.json");
            player.click(Screen.boundsOf(Screen.control("home-next")));
            Screen.expect("practice", text -> text.contains("Five in a row"));
            player.click("j8");
            Screen.expect("practice-feedback", text -> text.startsWith("✓ Right!"));
            player.press("Escape");
            Screen.expect("home-lessons-1", text -> text.contains("1 of 6 solved"));
            player.click(Screen.boundsOf(Screen.control("home-leave")));
            Screen.expectTitle("welcome.json");
            Screen.expectStatus("move 10");
            Screen.expect("player-black", name -> name.isEqualTo("Fivefold (depth 8)"));
            Screen.expect("comment", comment -> comment.isNotBlank());
            Screen.expect("evaluation", rows -> rows.hasLineCount(5));

            player.press("ctrl+o");
            player.chooseFile("Open", player.document("game.json"));
            Screen.expectTitle("game.json");
            player.press("Right Right Right");
            player.pointAt("a1");
            player.wheelDown();
            Screen.expectStatus("Renju 15×15 · move 4 · Black to move · Kagetsu");
            Screen.expect("verdict", verdict -> verdict.startsWith("Black"));
            Screen.expect("evaluation", rows -> rows.hasLineCount(5).doesNotContainPattern("\\b(h8|h9|i9|g7)\\b"));
            player.press("F3");
            Screen.expect("evaluation", rows -> rows.hasLineCount(15 * 15 - 4));
            player.press("F3");
            player.choose("Analysis", "Number of Lines", "8");
            Screen.expect("evaluation", rows -> rows.hasLineCount(8));
            Screen.expectTitle("game.json");

            player.click("j8");
            Screen.expectStatus("move 5", "in a variation");
            Screen.expectTitle("*game.json");
            player.press("5");
            player.click(Screen.boundsOf(Screen.control("comment")));
            player.type("Try 1 & 2 <here>");
            Screen.expect(
                    "moves", rows -> rows.containsPattern("5\\. i7.*\n>5\\. j8 !\\?\\|.*\\|Try 1 & 2 <here>\n6\\. g9"));

            player.click("a1");
            Screen.expectStatus("move 6");
            Screen.expect("comment", comment -> comment.isEmpty());
            player.press("ctrl+z");
            Screen.expectStatus("move 5");

            player.press("ctrl+s");
            Screen.expectTitle("game.json");
            player.quit();
        }
    }

    static class NextDay implements Visit {
        @Override
        public void play(Player player) {
            Screen.expectTitle("game.json");
            Screen.expectStatus("move 5", "in a variation");
            Screen.expect("comment", comment -> comment.isEqualTo("Try 1 & 2 <here>"));

            player.press("ctrl+w");
            Screen.expectTitle("welcome.json");
            player.press("ctrl+w");
            Screen.expectTitle("Untitled");
            player.choose("File", "Open Recent", "game.json");
            Screen.expectTitle("game.json");
            assertThat(Screen.stacks()).contains("game.json");
            player.quit();
        }
    }
}
