package fivefold.product.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.management.JMException;
import javax.management.ObjectName;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Listener;

/** Counts what SWT holds of the operating system: images, fonts, paths, graphics contexts and widgets. */
final class Handles {
    private Handles() {}

    /** Resources made before this call are not counted. */
    static void startCounting() {
        Display.getDefault().syncExec(() -> Display.getCurrent().setTracking(true));
    }

    /** How many objects of a class survive a full collection. */
    static long instancesOf(String className) {
        try {
            String histogram = (String) ManagementFactory.getPlatformMBeanServer()
                    .invoke(
                            new ObjectName("com.sun.management:type=DiagnosticCommand"),
                            "gcClassHistogram",
                            new Object[] {new String[0]},
                            new String[] {String[].class.getName()});
            Matcher row = Pattern.compile("(?m)(\\d+) +\\d+ +" + Pattern.quote(className) + "$")
                    .matcher(histogram);
            return row.find() ? Long.parseLong(row.group(1)) : 0;
        } catch (JMException failure) {
            throw new IllegalStateException(failure);
        }
    }

    static long count() {
        return Screen.read(() -> {
            Display display = Display.getCurrent();
            long resources = Arrays.stream(display.getDeviceData().objects)
                    .filter(held -> held instanceof org.eclipse.swt.graphics.Resource resource
                            && !resource.isDisposed()
                            && !(held instanceof Color))
                    .count();
            return resources
                    + Arrays.stream(display.getShells()).flatMap(Screen::within).count();
        });
    }

    /** Steps to the end of a line and back, over and over, and waits for the board to be painted after each step. */
    static void step(int steps, int lineLength) throws InterruptedException {
        Control board = Screen.control("board");
        Semaphore painted = new Semaphore(0);
        Listener counter = event -> painted.release();
        Display.getDefault().syncExec(() -> board.addListener(SWT.Paint, counter));
        for (int step = 0; step < steps; step++) {
            painted.drainPermits();
            Player.xdotool("key", "--delay", 0, step / lineLength % 2 == 0 ? "Right" : "Left");
            assertThat(painted.tryAcquire(30, TimeUnit.SECONDS)).isTrue();
        }
        Display.getDefault().syncExec(() -> board.removeListener(SWT.Paint, counter));
    }

    /** The heap after a full collection, the process's resident size, and its threads. */
    static String memory() throws IOException {
        ManagementFactory.getMemoryMXBean().gc();
        long heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20;
        return Files.readAllLines(Path.of("/proc/self/status")).stream()
                .filter(line -> line.startsWith("VmRSS") || line.startsWith("Threads"))
                .collect(Collectors.joining("; ", "live heap " + heap + " MB; ", ""));
    }
}
