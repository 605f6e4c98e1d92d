package fivefold.product.window;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.notation.Notation;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Rating;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** A position is proved, a hole is cut into its proof, and that is found and filled. */
class ProofIT extends OnDesktop {
    @Test
    void aProofIsMadeCheckedAndCompleted() throws Exception {
        // Proofs differ from run to run, but after g9 each needs the defence i8.
        Path game = desktop.write("game.json", "{\"rule\": \"renju\", \"moves\": \"h8i9g8i7h7h9i6f9g9i8\"}");
        desktop.visit(Proving.class, game);

        Node key = read(game).chapter(0).root().at(NodePath.of(new int[9]));
        Node defence = key.child(key.indexOf(Notation.parsePoint("i8")));
        assertThat(defence.child(0).notes().signpost().rating().verdict()).isEqualTo(Rating.Verdict.WIN);
    }

    static class Proving implements Visit {
        @Override
        public void play(Player player) {
            Screen.expectTitle("game.json");
            player.press("space End Left ctrl+F5");
            Screen.expect("prover-summary", text -> text.startsWith("White has no defence: Black wins"));
            Screen.expectTitle("*game.json");

            player.press("Left");
            player.choose("Analysis", "Verify This Branch for Black");
            Screen.expect("holes-summary", text -> text.contains("Proven: Black wins"));
            player.press("Right Right Delete");
            Screen.expect("holes-summary", text -> text.contains("it has one hole"));
            player.click(player.row("holes", 0));
            Screen.expectStatus("move 10");
            player.click(Screen.boundsOf(Screen.control("holes-complete")));
            Screen.expect("holes-summary", text -> text.contains("Proven: Black wins"));
            player.press("ctrl+s");
            Screen.expectTitle("game.json");
            player.quit();
        }
    }
}
