package fivefold.product.window;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** An hour of live analysis, watched for growing memory and for stalls. {@code app/benchmarks/run} starts it. */
class SoakBenchmark extends OnDesktop {
    private static final int STAGES = 6;
    private static final Duration STAGE = Duration.ofMinutes(10);
    private static final int PULSE_MILLIS = 100;

    @Test
    void hour() throws Exception {
        System.setProperty("fivefold.visitSeconds", "4000");
        desktop.useFullSpeed();
        System.out.println(desktop.visit(Analysing.class, desktop.write("game.json", GAME)));
    }

    /** Each stage is spent on the next position of an undecided game. */
    static class Analysing implements Visit {
        @Override
        public void play(Player player) throws Exception {
            player.press("Right Right");
            for (int stage = 1; stage <= STAGES; stage++) {
                List<Double> waits = new ArrayList<>();
                for (long began = System.nanoTime(); System.nanoTime() - began < STAGE.toNanos(); ) {
                    long asked = System.nanoTime();
                    Screen.read(() -> true);
                    waits.add((System.nanoTime() - asked) / 1e6);
                    Thread.sleep(PULSE_MILLIS);
                }
                System.out.println(WindowBenchmark.summary("stage " + stage + ", wait for the UI thread", waits));
                System.out.println("  " + Screen.text("effort") + "; " + Handles.memory());
                player.press("Right");
            }
            player.quit();
        }
    }
}
