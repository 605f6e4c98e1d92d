package fivefold.product.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.eclipse.core.runtime.adaptor.EclipseStarter;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.junit.jupiter.api.Test;
import org.osgi.framework.Bundle;

/** Docking, maximising, and the layout's life across restarts. */
class LayoutIT extends OnDesktop {
    private static final String[] STANDARD = {
        "game.json", "Evaluation Review Point", "Moves Tree Find Explorer", "Graph"
    };
    private static final String[] CHANGED = {"game.json", "Evaluation Review Point Tree", "Moves Find", "Graph"};

    @Test
    void aChangedLayoutIsRememberedAndCanBeReset() throws Exception {
        desktop.visit(Rearrange.class, desktop.write("game.json", GAME));
        desktop.visit(Reset.class);
    }

    static class Rearrange implements Visit {
        @Override
        public void play(Player player) {
            assertThat(EclipseStarter.getSystemBundleContext().getBundles())
                    .noneMatch(bundle -> bundle.getState() == Bundle.INSTALLED);
            expectStacks(STANDARD);
            player.press("space ctrl+m");
            expectStacks("game.json");
            player.press("ctrl+f");
            expectStacks(STANDARD);
            player.press("ctrl+m");
            expectStacks("Moves Tree Find Explorer");
            player.press("ctrl+m");
            expectStacks(STANDARD);

            player.press("ctrl+shift+t");
            Screen.control("tree");
            Rectangle beside = player.tab("Evaluation");
            beside.x += 275;
            player.drag(player.tab("Tree"), beside);
            player.moveTo(player.tab("Explorer"));
            Player.xdotool("click", 2);
            expectStacks(CHANGED);
            player.quit();
        }
    }

    static class Reset implements Visit {
        @Override
        public void play(Player player) {
            expectStacks(CHANGED);
            player.choose("View", "Show View", "Game");
            Screen.control("game-event");
            player.press("Escape Right ctrl+m");
            expectStacks("game.json");
            Control board = Screen.control("board");
            player.choose("View", "Reset Layout");
            expectStacks(STANDARD);
            Control evaluation = Screen.control("evaluation");
            player.choose("View", "Study Perspective");
            Screen.control("explorer-summary");
            player.choose("View", "Analysis Perspective");
            expectStacks(STANDARD);
            assertThat(List.of(Screen.control("board"), Screen.control("evaluation")))
                    .as("the parts that stay")
                    .containsExactly(board, evaluation);

            Control tabs = Screen.read(() -> tabsAround(board));
            player.choose("View", "Show View", "Records");
            Screen.eventually(() -> assertThat(Screen.stacks()).contains("Records"));
            player.choose("View", "Study Perspective");
            Screen.control("explorer-summary");
            player.choose("View", "Analysis Perspective");
            Screen.eventually(() -> assertThat(Screen.stacks()).contains("Records", "game.json", "Graph"));
            player.choose("View", "Reset Layout");
            expectStacks(STANDARD);
            assertThat(Screen.read(() -> tabsAround(board))).isSameAs(tabs);

            Rectangle room = Screen.boundsOf(board);
            player.press("F4 ctrl+d");
            Screen.control("solver");
            Screen.control("tool-hint");
            assertThat(Screen.boundsOf(board)).isEqualTo(room);
            player.press("Escape");
            Screen.eventually(() -> assertThat(Screen.shows("tool-hint")).isFalse());
            player.click("h9");
            Screen.expectStatus("move 2");
            Screen.expect("moves", rows -> rows.contains("2. h9"));
            player.quit();
        }
    }

    private static Control tabsAround(Control control) {
        return control instanceof CTabFolder ? control : tabsAround(control.getParent());
    }

    private static void expectStacks(String... stacks) {
        Screen.eventually(() -> assertThat(Screen.stacks()).containsExactlyInAnyOrder(stacks));
    }
}
