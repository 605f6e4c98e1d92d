package fivefold.product.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/** Times the start script until the board is on a screen, by watching the memory of an X server of its own. */
final class FirstPaint implements AutoCloseable {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;
    private static final int COLOUR_COUNT_OFFSET = 76;

    private final Process server;
    private final Process windowManager;
    private final String display;
    private final ByteBuffer screen;

    FirstPaint(Path folder) throws IOException {
        server = new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-noreset",
                        "-fbdir",
                        folder.toString(),
                        "-screen",
                        "0",
                        WIDTH + "x" + HEIGHT + "x24")
                .start();
        display = ":" + server.inputReader().readLine();
        windowManager = onDisplay("openbox", "--sm-disable").start();
        try (FileChannel file = FileChannel.open(folder.resolve("Xvfb_screen0"))) {
            screen = file.map(FileChannel.MapMode.READ_ONLY, 0, file.size());
        }
    }

    /** One start on a record, ended with Ctrl+Q. */
    double millis(Path home, Path record) throws IOException, InterruptedException {
        while (showsBoard()) {
            Thread.sleep(10);
        }
        ProcessBuilder start = onDisplay(System.getProperty("fivefold.product") + "/fivefold", record.toString());
        start.environment().put("FIVEFOLD_HOME", home.toString());
        long began = System.nanoTime();
        Process product = start.start();
        try {
            while (!showsBoard()) {
                assertThat(product.isAlive()).isTrue();
                Thread.sleep(10);
            }
            double millis = (System.nanoTime() - began) / 1e6;
            onDisplay("xdotool", "sleep", "2", "key", "ctrl+q").start().waitFor();
            assertThat(product.waitFor(60, TimeUnit.SECONDS)).isTrue();

            return millis;
        } finally {
            product.destroy();
        }
    }

    /** The file is an XWD image: a header, a colour table, then four bytes a pixel with blue first. */
    private boolean showsBoard() {
        int row = screen.getInt(0) + 12 * screen.getInt(COLOUR_COUNT_OFFSET) + HEIGHT / 2 * WIDTH * 4;
        long wooden = IntStream.range(0, WIDTH)
                .filter(x -> (screen.get(row + 4 * x + 2) & 0xFF) - (screen.get(row + 4 * x) & 0xFF) > 50)
                .count();
        return wooden > 200;
    }

    private ProcessBuilder onDisplay(String... command) {
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("DISPLAY", display);
        return builder;
    }

    @Override
    public void close() {
        windowManager.destroy();
        server.destroy();
    }
}
