package fivefold.product.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Analysis outlasts the window, and what it proves reaches the moves before. */
class KeptAnalysisIT extends OnDesktop {
    @Test
    void aProofIsBackedUpAndIsThereTheNextDayInARotatedGame() throws Exception {
        Path store = Files.createDirectories(desktop.home()).resolve("analysis.sqlite");
        Files.writeString(store, "not a database ".repeat(50));
        String game = "{\"moves\": \"h8 a1 i8 c2 j8 a3\"}";

        desktop.visit(Analysing.class, desktop.write("game.json", game));
        desktop.visit(Recalling.class, desktop.write("turned.json", "{\"moves\": \"f8 m14 g8 o15 h8 o13\"}"));

        assertThat(desktop.document("game.json")).hasContent(game);
        assertThat(Path.of(store + ".damaged")).content().startsWith("not a database");
    }

    static class Analysing implements Visit {
        @Override
        public void play(Player player) {
            Screen.expect("analysis-trouble", message -> message.contains("damaged", "analysis.sqlite.damaged"));
            player.press("End");
            Screen.expect("verdict", verdict -> verdict.isEqualTo("Black wins in 3"));
            player.press("space");
            Screen.expect("effort", effort -> effort.endsWith("stopped"));

            player.press("Left");
            Screen.expect(
                    "evaluation",
                    rows -> rows.startsWith("a3||Black wins in 4|").hasLineCount(1));
            Screen.expect("verdict", verdict -> verdict.isEmpty());
            Screen.expectTitle("game.json");
            player.quit();
        }
    }

    /** Analysis is still off, so all that is shown comes from the store. */
    static class Recalling implements Visit {
        @Override
        public void play(Player player) {
            Screen.expectTitle("turned.json");
            Screen.expect("moves", rows -> rows.contains("6. o13||Black wins in 3"));
            player.press("End");
            Screen.expect("verdict", verdict -> verdict.isEqualTo("Black wins in 3"));
            Screen.expect("effort", effort -> effort.endsWith("stopped"));
            Screen.expect("evaluation", rows -> rows.containsPattern("^[ei]8\\|\\|Black wins in 3\\|"));

            player.press("Left");
            Screen.expect("evaluation", rows -> rows.startsWith("o13||Black wins in 4|"));
            assertThat(Screen.shows("analysis-trouble")).isFalse();
            Screen.expectTitle("turned.json");
            player.quit();
        }
    }
}
