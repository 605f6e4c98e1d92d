package fivefold.product.window;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.study.play.ScoreSheet;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** A game at one board under an opening rule, and one against the computer that is saved and resumed. */
class PlayIT extends OnDesktop {
    @Test
    void twoPeoplePlaySwap2ToAFiveAndReviewIt() throws Exception {
        desktop.visit(AtOneBoard.class, desktop.write("game.json", GAME));
    }

    @Test
    void aGameAgainstTheComputerResumesAfterARestart() throws Exception {
        Path saved = desktop.write("adjourned.json", """
                {"info": {"black": "Me", "white": "Casual", "play": {"players": ["human", "casual"], "clock": "10m"}}, "moves": []}""");
        desktop.visit(AgainstTheComputer.class, saved);
        assertThat(ScoreSheet.resume(read(saved).chapter(0)).turns()).hasSize(2);
        desktop.visit(Resuming.class);
    }

    static class AtOneBoard implements Visit {
        @Override
        public void play(Player player) {
            Screen.expectTitle("game.json");
            player.press("ctrl+shift+n");
            Screen.dialog("New Game");
            player.pick("game.second", "A person");
            player.pick("game.opening", "Swap2");
            player.answer("New Game", "Start");
            Screen.expect("play", text -> text.contains("Player 1: place move 1"));
            player.click("h8 a1 i8");
            player.click(Screen.boundsOf(Screen.control("play-black")));
            Screen.expect("play", text -> text.contains("Player 2 takes Black.", "White to move: Player 1."));
            player.click("a3 a3 j8 a5 k8 a7 l8");
            Screen.expect("play", text -> text.contains("The winner is Player 2."));
            player.press("ctrl+z");
            Screen.expect("play", text -> text.contains("Black to move: Player 2."));
            player.click("g8");
            player.click(Screen.boundsOf(Screen.control("play-review")));
            Screen.expect("notice", text -> text.isNotEmpty());
            player.quit();
        }
    }

    static class AgainstTheComputer implements Visit {
        @Override
        public void play(Player player) {
            Screen.expect("play", text -> text.contains("paused"));
            player.click(Screen.boundsOf(Screen.control("play-resume")));
            Screen.expect("play-terms", text -> text.contains("10m"));
            player.click("h8");
            Screen.expect("play", text -> text.contains("Casual plays"));
            player.click("a1");
            Screen.expectStatus("move 4");
            player.click(Screen.boundsOf(Screen.control("game-take-back")));
            Screen.expectStatus("move 2");
            player.press("ctrl+s");
            Screen.expectTitle("adjourned.json");
            player.quit();
        }
    }

    static class Resuming implements Visit {
        @Override
        public void play(Player player) {
            player.click(Screen.boundsOf(Screen.control("play-resume")));
            Screen.expect("play", text -> text.contains("Black to move: Me.").doesNotContain("paused"));
            player.press("ctrl+j");
            Screen.expect("play", text -> text.contains("Hint: "));
            player.click("a1");
            Screen.expectStatus("move 4");
            player.quit();
        }
    }
}
