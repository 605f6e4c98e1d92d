package fivefold.product.window;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.workbench.paint.ScaledImage;
import java.util.Arrays;
import org.eclipse.swt.custom.StyledText;
import org.junit.jupiter.api.Test;

/** Help opens the guide that is installed, with its links and pictures. */
class GuideIT extends OnDesktop {
    @Test
    void theGuideIsReadByItsLinksAndOpensAgain() throws Exception {
        desktop.stopAnalysis();
        desktop.visit(Reading.class, desktop.write("game.json", GAME));
    }

    static class Reading implements Visit {
        @Override
        public void play(Player player) {
            player.choose("Help", "Guide");
            Screen.dialog("Fivefold Guide");
            Screen.expect("guide", text -> text.startsWith("The Fivefold guide"));
            StyledText guide = (StyledText) Screen.control("guide");

            player.click(Screen.read(() -> {
                int link = guide.getText().indexOf("Reviewing a game");
                return guide.getDisplay().map(guide, null, guide.getTextBounds(link, link + 8));
            }));
            Screen.expect("guide", text -> text.startsWith("Reviewing a game"));
            assertThat(Screen.read(() -> Arrays.stream(guide.getStyleRanges())
                            .anyMatch(style -> style.data instanceof ScaledImage && style.metrics.width > 300)))
                    .as("a picture is shown")
                    .isTrue();

            Screen.read(() -> {
                guide.setCaretOffset(guide.getText().indexOf("how accuracy is counted"));
                return true;
            });
            player.press("Return");
            Screen.expect("guide", text -> text.startsWith("Reviews"));
            int heading =
                    Screen.read(() -> guide.getLineAtOffset(guide.getText().indexOf("Accuracy")));
            assertThat(Screen.read(guide::getTopIndex)).isBetween(1, heading);

            player.press("alt+b");
            Screen.expect("guide", text -> text.startsWith("Reviewing a game"));
            player.press("alt+o");
            Screen.expect("guide", text -> text.startsWith("The Fivefold guide"));

            player.answer("Fivefold Guide", "Close");
            player.press("Home Right");
            Screen.expectStatus("move 1");
            player.choose("Help", "Guide");
            Screen.expect("guide", text -> text.startsWith("The Fivefold guide"));
            player.choose("File", "Quit");
        }
    }
}
