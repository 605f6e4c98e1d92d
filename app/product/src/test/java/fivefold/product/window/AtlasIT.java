package fivefold.product.window;

import org.junit.jupiter.api.Test;

/** A tournament player goes from the gallery to a fifth move, and on to a study and a lesson. */
class AtlasIT extends OnDesktop {
    @Test
    void theGalleryLeadsToAMapThatAnswersUnderEachRule() throws Exception {
        desktop.stopAnalysis();
        desktop.visit(Preparing.class, desktop.write("game.json", GAME));
    }

    static class Preparing implements Visit {
        @Override
        public void play(Player player) {
            Screen.expectTitle("game.json");
            player.press("ctrl+shift+o");
            player.click(Screen.boundsOf(Screen.control("opening-sosei")));
            Screen.expectTitle("Sosei");
            Screen.expect("atlas-summary", text -> text.contains("Black offers 2 fifth moves", "Theory’s verdict"));
            Screen.expect("atlas-value", text -> text.startsWith("Atlas: "));

            player.click(player.tab("Atlas"));
            player.pick("atlas.rule", "Soosyrv-8");
            Screen.expect("atlas-summary", text -> text.contains("White aims at an even game"));
            player.click(player.row("atlas", 0));
            Screen.expectStatus("move 4");
            Screen.expect("atlas-summary", text -> text.contains("Declare"));
            player.pick("atlas.offers", "3 offers");
            Screen.expect("atlas-summary", text -> text.contains("Black offers 3 fifth moves", "White keeps"));

            player.click(Screen.boundsOf(Screen.control("atlas-study")));
            Screen.expectTitle("Sosei from the atlas");
            Screen.expectStatus("move 4");
            player.click(Screen.boundsOf(Screen.control("atlas-lesson")));
            Screen.expect("practice", text -> text.contains("one point between them"));
            player.press("Escape");
            Screen.expectTitle("Sosei from the atlas");
            player.click(player.tab("*Sosei"));
            player.press("ctrl+z");
            Screen.expectStatus("move 3");

            player.choose("Study", "Swap2 Openings");
            Screen.expectTitle("Swap2 openings from the atlas");
            Screen.expect("atlas-summary", text -> text.contains("Either colour will do"));
            player.click(player.row("atlas", 0));
            Screen.expect(
                    "atlas-summary",
                    text -> text.contains("the atlas estimates").doesNotContain("colour"));
            player.press("ctrl+z");
            player.quit();
        }
    }
}
