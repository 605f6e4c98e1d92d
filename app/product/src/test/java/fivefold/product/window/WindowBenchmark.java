package fivefold.product.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.Step;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Prints the window's figures. It is no part of the test run; {@code app/benchmarks/run} starts it. */
class WindowBenchmark extends OnDesktop {
    private static final Path WELCOME = Path.of(System.getProperty("fivefold.product"), "samples", "welcome.json");
    private static final int LINE = 24;
    private static final int KEY_MILLIS = 150;

    @BeforeEach
    void runAsForUsers() throws IOException {
        desktop.useFullSpeed();
    }

    @Test
    void start(@TempDir Path folder) throws Exception {
        try (FirstPaint screen = new FirstPaint(folder)) {
            System.out.printf("first paint, very first start: %.0f ms%n", screen.millis(desktop.home(), WELCOME));
            List<Double> later = new ArrayList<>();
            for (int run = 0; run < 5; run++) {
                later.add(screen.millis(desktop.home(), WELCOME));
            }
            System.out.println(summary("first paint, later starts", later));
        }
    }

    @Test
    void step() throws Exception {
        System.out.println(desktop.visit(Steps.class, WELCOME));
    }

    /** Steps through the file that {@code -Dfivefold.library} names, from the checkout's root, in 512 MB of heap. */
    @Test
    void library() throws Exception {
        String name = System.getProperty("fivefold.library");
        assumeTrue(name != null, "-Dfivefold.library names no file");
        Path library = Path.of(System.getProperty("fivefold.checkout")).resolve(name);
        System.setProperty("fivefold.visitSeconds", "600");
        desktop.limitHeap(512);
        System.out.println(desktop.visit(Wandering.class, library));
    }

    @Test
    void leak() throws Exception {
        System.setProperty("fivefold.visitSeconds", "1200");
        System.out.println(desktop.visit(Leaks.class, WELCOME));
    }

    /** To the end of a line and back, with analysis running. */
    static class Steps implements Visit {
        @Override
        public void play(Player player) throws InterruptedException {
            StepClock clock = new StepClock();
            toAndFro(4);
            clock.report("first 96 steps after the start");
            toAndFro(8);
            clock.report("next 192 steps");
            player.quit();
        }

        private static void toAndFro(int passes) {
            for (int pass = 0; pass < passes; pass++) {
                Player.xdotool("key", "--delay", KEY_MILLIS, "--repeat", LINE, pass % 2 == 0 ? "Right" : "Left");
            }
        }
    }

    /** Down random lines, changing variation on the way, and half way back from each deep end. Analysis is running. */
    static class Wandering implements Visit {
        private final Random random = new Random(1);
        private int stepsBack;

        @Override
        public void play(Player player) throws InterruptedException {
            OpenRecords openRecords =
                    Screen.read(() -> ((MWindow) Screen.window().getData("modelElement"))
                            .getContext()
                            .get(OpenRecords.class));
            Screen.eventually(() -> assertThat(
                            Screen.read(() -> openRecords.active().file().path()))
                    .isNotNull());
            StepClock clock = new StepClock();
            wander(openRecords, 96);
            clock.report("first 96 steps after the start");
            for (String view : List.of("Moves", "Tree")) {
                player.click(player.tab(view));
                player.press("Escape");
                wander(openRecords, 192);
                clock.report("192 steps with " + view + " in front");
            }
            player.quit();
        }

        private void wander(OpenRecords openRecords, int steps) {
            for (int step = 0; step < steps; step++) {
                Player.xdotool("key", "--delay", KEY_MILLIS, Screen.read(() -> nextKey(openRecords.active())));
            }
        }

        private String nextKey(Document document) {
            if (stepsBack == 0 && !document.canGo(Step.FORWARD)) {
                int depth = document.now().path().depth();
                if (depth < LINE / 2 && document.canGo(Step.NEXT_VARIATION)) {
                    return "Down";
                }
                stepsBack = 1 + depth / 2;
            }
            if (stepsBack > 0) {
                stepsBack--;
                return "Left";
            }
            return random.nextInt(3) == 0 && document.canGo(Step.NEXT_VARIATION) ? "Down" : "Right";
        }
    }

    static class Leaks implements Visit {
        @Override
        public void play(Player player) throws InterruptedException {
            Handles.startCounting();
            player.press("F7");
            for (int done = 1; done <= 5; done++) {
                Handles.step(2016, LINE);
                System.out.printf("handles after %d steps: %d%n", done * 2016, Handles.count());
            }
            player.quit();
        }
    }

    static String summary(String name, List<Double> millis) {
        List<Double> sorted = millis.stream().sorted().toList();
        assertThat(sorted).isNotEmpty();
        return String.format(
                "%s: median %.1f ms, 95 %% within %.1f ms, longest %.1f ms (%d samples)",
                name,
                sorted.get(sorted.size() / 2),
                sorted.get(sorted.size() * 95 / 100),
                sorted.get(sorted.size() - 1),
                sorted.size());
    }
}
