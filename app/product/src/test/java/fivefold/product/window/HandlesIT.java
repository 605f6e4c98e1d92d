package fivefold.product.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Display;
import org.junit.jupiter.api.Test;

/** A short run of what {@link WindowBenchmark} does ten thousand times. */
class HandlesIT extends OnDesktop {
    @Test
    void steppingAndRepaintingLeakNoHandles() throws Exception {
        desktop.visit(Stepping.class, desktop.write("game.json", GAME));
    }

    static class Stepping implements Visit {
        @Override
        public void play(Player player) throws InterruptedException {
            Handles.startCounting();
            player.press("F7");
            // A line once analysed, with the engine then stopped, shows the same scores on every later pass.
            Handles.step(16, 8);
            player.press("space");
            Screen.expect("effort", effort -> effort.doesNotContain("/s"));
            Handles.step(32, 8);
            Screen.expectStatus("start");
            long settled = Handles.count();

            Handles.step(192, 8);

            Screen.eventually(() -> assertThat(Handles.count()).isEqualTo(settled));
            Image planted = Screen.read(() -> new Image(Display.getCurrent(), 1, 1));
            assertThat(Handles.count()).as("the count with a planted leak").isEqualTo(settled + 1);
            Display.getDefault().syncExec(planted::dispose);
            closedRecordsAreFreed(player);
            player.quit();
        }
    }

    private static void closedRecordsAreFreed(Player player) {
        for (String sample : List.of("A Freestyle", "A Caro", "Bans", "Three")) {
            player.choose("File", "Open Sample", sample);
            Screen.eventually(() ->
                    assertThat(Screen.read(() -> Screen.window().getText())).doesNotStartWith("game.json"));
            player.choose("View", "Reset Layout");
            player.choose("File", "Close");
            Screen.expectTitle("game.json");
        }
        Screen.eventually(() -> assertThat(Handles.instancesOf("fivefold.session.records.Document"))
                .isOne());
    }
}
