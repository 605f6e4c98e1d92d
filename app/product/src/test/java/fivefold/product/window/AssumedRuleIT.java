package fivefold.product.window;

import static org.assertj.core.api.Assertions.assertThat;

import org.eclipse.swt.widgets.Button;
import org.junit.jupiter.api.Test;

/** The bar above a record whose rule is only assumed. */
class AssumedRuleIT extends OnDesktop {
    @Test
    void theBarNamesARuleThatFitsAndOneClickSwitchesIt() throws Exception {
        desktop.stopAnalysis();
        desktop.visit(Switching.class, desktop.write("six.txt", "c8 a1 d8 a2 e8 a3 g8 o15 h8 a4 f8 a5"));
    }

    static class Switching implements Visit {
        @Override
        public void play(Player player) {
            Screen.expect("rule-bar", text -> text.contains("Standard is assumed"));
            player.click(Screen.boundsOf(Screen.find(
                    "Caro",
                    control ->
                            control instanceof Button button && button.getText().equals("Caro"))));
            Screen.expectStatus("Caro");
            Screen.eventually(() -> assertThat(Screen.shows("rule-bar")).isFalse());

            player.press("ctrl+z");
            Screen.expect("rule-bar", text -> text.contains("Standard is assumed"));
            player.quit();
        }
    }
}
