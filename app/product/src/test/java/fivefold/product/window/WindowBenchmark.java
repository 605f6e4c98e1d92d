package fivefold.product.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Prints the window's figures. It is no part of the test run; docs/performance.md gives the command. */
class WindowBenchmark extends OnDesktop {
    private static final Path WELCOME = Path.of(System.getProperty("fivefold.product"), "samples", "welcome.json");
    private static final int LINE = 24;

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

    @Test
    void leak() throws Exception {
        System.setProperty("fivefold.visitSeconds", "1200");
        System.out.println(desktop.visit(Leaks.class, WELCOME));
    }

    /** Times each key from its arrival to the end of the frame that shows the new position, with analysis running. */
    static class Steps implements Visit {
        private final List<Double> busy = new CopyOnWriteArrayList<>();
        private final List<Double> elapsed = new CopyOnWriteArrayList<>();
        private final List<Double> inListeners = new CopyOnWriteArrayList<>();
        private int nesting;
        private long listenerBegan;
        private long listenerNanos;
        private long busyAtKey;
        private long timeAtKey;

        @Override
        public void play(Player player) throws InterruptedException {
            Control board = Screen.control("board");
            Display display = Display.getDefault();
            display.syncExec(() -> {
                // This call is itself inside an event, whose end is yet to be counted.
                nesting = 1;
                display.addListener(SWT.PreEvent, this::eventBegan);
                display.addListener(
                        SWT.PostEvent, event -> listenerNanos += --nesting == 0 ? busyNanos() - listenerBegan : 0);
                board.addListener(SWT.Paint, event -> display.asyncExec(this::frameEnded));
            });
            for (String stage : List.of("first 96 steps after the start", "next 192 steps")) {
                for (int pass = 0; pass < (stage.startsWith("first") ? 4 : 8); pass++) {
                    Player.xdotool("key", "--delay", 150, "--repeat", LINE, pass % 2 == 0 ? "Right" : "Left");
                }
                Thread.sleep(300);
                System.out.println(summary(stage + ", in Java's listeners", inListeners));
                System.out.println(summary(stage + ", UI thread busy", busy));
                System.out.println(summary(stage + ", key to frame", elapsed));
                busy.clear();
                inListeners.clear();
                elapsed.clear();
            }
            player.quit();
        }

        private void eventBegan(Event event) {
            if (nesting++ == 0) {
                listenerBegan = busyNanos();
            }
            if (timeAtKey == 0 && (event.detail == SWT.Traverse || event.detail == SWT.KeyDown)) {
                busyAtKey = busyNanos();
                timeAtKey = System.nanoTime();
                listenerNanos = 0;
            }
        }

        private static long busyNanos() {
            return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        }

        private void frameEnded() {
            if (timeAtKey != 0) {
                busy.add((busyNanos() - busyAtKey) / 1e6);
                inListeners.add(listenerNanos / 1e6);
                elapsed.add((System.nanoTime() - timeAtKey) / 1e6);
                timeAtKey = 0;
            }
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

    private static String summary(String name, List<Double> millis) {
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
