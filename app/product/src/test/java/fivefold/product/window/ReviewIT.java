package fivefold.product.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.study.Chapter;
import fivefold.game.study.NodePath;
import fivefold.study.review.ReviewedGame;
import fivefold.study.review.Summary;
import java.nio.file.Path;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.junit.jupiter.api.Test;

/** Reviewing a game, walking through its faults, retrying them, and sharing the result. */
class ReviewIT extends OnDesktop {
    @Test
    void aGameIsReviewedRetriedAndShared() throws Exception {
        // Without the extra stone White is all but lost before a1, and the engine's depth would decide the losing move.
        Path game = desktop.write("game.json", """
                {"rule": "freestyle", "setup": {"white": ["k8"], "turn": "black"}, "moves": "g7 g8 h8 h7 i9 a1 j10 f6 k11"}""");

        desktop.visit(Reviewing.class, game);

        Chapter saved = read(game).chapter(0);
        assertThat(new Summary(ReviewedGame.of(saved)).losingMove()).hasValue(6);
        assertThat(saved.root().at(NodePath.of(new int[6])).notes().comment()).isEqualTo("o15 o14");
        assertThat(desktop.document("report.html")).content(UTF_8).contains("Leaves the open three", "o15 o14");
        assertThat(desktop.document("diagram.svg")).content(UTF_8).contains("font-weight=\"bold\">8</text>");
    }

    static class Reviewing implements Visit {
        @Override
        public void play(Player player) {
            Screen.expectTitle("game.json");
            player.press("F12");
            Screen.expect("review-story", text -> text.startsWith("White lost the game with move 6, a1."));
            player.press("ctrl+z");
            Screen.expectTitle("game.json");
            player.press("ctrl+y End ctrl+Left");
            Screen.expectStatus("move 6");
            Screen.expect("grade", text -> text.endsWith("the losing move"));
            Screen.expect("reason", text -> text.startsWith("Leaves the open three g7–i9 unanswered."));
            annotate(player);
            retry(player);
            share(player);
            player.press("ctrl+s");
            Screen.expectTitle("game.json");
            player.quit();
        }

        private static void annotate(Player player) {
            player.press("ctrl+t");
            player.type("o15 o14");
            Screen.expect("comment", text -> text.isEqualTo("o15 o14"));
            StyledText comment = (StyledText) Screen.control("comment");
            player.click(Screen.read(() -> comment.getDisplay().map(comment, null, comment.getTextBounds(4, 6))));
            Screen.expectStatus("move 8", "variation");

            Rectangle graph = Screen.boundsOf(Screen.control("graph"));
            player.click(new Rectangle(graph.x, graph.y, 20, graph.height));
            Screen.expectStatus("start");
        }

        private static void retry(Player player) {
            player.choose("Review", "Retry White");
            while (!Screen.text("practice").contains("Move 6")) {
                String asked = Screen.text("practice");
                player.press("shift+F11");
                Screen.expect("practice", text -> text.isNotEqualTo(asked));
            }
            assertThat(Screen.stacks()).hasSize(1);
            player.click("o1");
            Screen.expect("practice", text -> text.contains("Not o1."));
            Screen.expectStatus("move 7");
            player.press("F11 F11 F11");
            Screen.expect("practice", text -> text.contains("circle"));
            player.click(Screen.text("practice").replaceFirst("(?s).* is (\\w+), which.*", "$1"));
            Screen.expect("practice", text -> text.contains("Yes"));
            player.press("Escape");
            Screen.expect("moves", rows -> rows.contains("6. a1 ?"));
        }

        private static void share(Player player) {
            player.choose("File", "Export Report");
            player.chooseFile("Export Report", player.document("report"));
            Screen.expect("notice", text -> text.isEqualTo("Wrote report.html"));

            player.choose("View", "Go", "End");
            Screen.expectStatus("move 8");
            player.choose("File", "Export Diagram");
            player.answer("Diagram", "Save…");
            player.chooseFile("Save Diagram", player.document("diagram.svg"));
            Screen.expect("notice", text -> text.isEqualTo("Wrote diagram.svg"));

            player.choose("Edit", "Copy Diagram");
            Screen.expect("notice", text -> text.isEqualTo("Copied the diagram"));
            assertThat(Screen.read(() -> new Clipboard(Display.getCurrent()).getAvailableTypeNames()))
                    .anyMatch(type -> type.endsWith("image/png"));
        }
    }
}
