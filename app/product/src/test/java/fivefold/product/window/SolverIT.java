package fivefold.product.window;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Result;
import fivefold.game.study.Chapter;
import java.nio.file.Path;
import org.eclipse.swt.widgets.Button;
import org.junit.jupiter.api.Test;

/** The solver's four questions, and a proof added to the record. */
class SolverIT extends OnDesktop {
    @Test
    void aWinIsShownAndItsProofAddedAsVariations() throws Exception {
        Path game = desktop.write("game.json", "{\"rule\": \"renju\", \"moves\": \"h8g8j9i7i10h7g7i6f9\"}");

        desktop.visit(Solving.class, game);

        Chapter saved = read(game).chapter(0);
        assertThat(saved.positionAt(saved.mainLineEnd()).outcome().result()).isEqualTo(Result.WHITE);
        assertThat(saved.root().movesBelow()).isGreaterThan(saved.mainLineEnd().depth());
    }

    static class Solving implements Visit {
        @Override
        public void play(Player player) {
            Screen.expectTitle("game.json");
            player.press("space End F4");
            Screen.expect("solver", text -> text.isEqualTo("White has no win by continuous fours."));
            player.press("Left");
            Screen.eventually(() -> assertThat(Screen.shows("solver")).isFalse());
            player.press("shift+F4");
            Screen.expect("solver", text -> text.startsWith("White threatens to win with"));
            player.press("shift+F5");
            Screen.expect("solver", text -> text.startsWith("Black’s only defence is j5."));
            player.press("Escape");
            Screen.eventually(() -> assertThat(Screen.shows("solver")).isFalse());
            Screen.expectTitle("game.json");

            player.press("Right F5");
            Screen.expect("solver", text -> text.startsWith("White wins by continuous threats"));
            player.click(Screen.boundsOf(Screen.find(
                    "Add Proof",
                    control ->
                            control instanceof Button button && button.getText().equals("Add Proof"))));
            Screen.expectTitle("*game.json");
            player.press("ctrl+s");
            Screen.expectTitle("game.json");
            player.quit();
        }
    }
}
