package fivefold.product.window;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;

/** Times each key from its arrival to the end of the frame that shows the new position. */
final class StepClock {
    private final List<Double> busy = new CopyOnWriteArrayList<>();
    private final List<Double> elapsed = new CopyOnWriteArrayList<>();
    private final List<Double> inListeners = new CopyOnWriteArrayList<>();
    private int nesting;
    private long listenerBegan;
    private long listenerNanos;
    private long busyAtKey;
    private long timeAtKey;
    private long busyAtReport;

    StepClock() {
        Control board = Screen.control("board");
        Display display = Display.getDefault();
        display.syncExec(() -> {
            // This call is itself inside an event, whose end is yet to be counted.
            nesting = 1;
            busyAtReport = busyNanos();
            display.addListener(SWT.PreEvent, this::eventBegan);
            display.addListener(
                    SWT.PostEvent, event -> listenerNanos += --nesting == 0 ? busyNanos() - listenerBegan : 0);
            board.addListener(SWT.Paint, event -> display.asyncExec(this::frameEnded));
        });
    }

    /** Prints the figures of the steps since the last report. */
    void report(String stage) throws InterruptedException {
        Thread.sleep(300);
        long now = Screen.read(StepClock::busyNanos);
        System.out.println(WindowBenchmark.summary(stage + ", in Java's listeners", inListeners));
        System.out.println(WindowBenchmark.summary(stage + ", UI thread busy", busy));
        System.out.println(WindowBenchmark.summary(stage + ", key to frame", elapsed));
        System.out.printf(
                "%s, UI thread busy until the next key: mean %.1f ms%n",
                stage, (now - busyAtReport) / 1e6 / busy.size());
        busyAtReport = now;
        List.of(busy, inListeners, elapsed).forEach(List::clear);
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

    private void frameEnded() {
        if (timeAtKey != 0) {
            busy.add((busyNanos() - busyAtKey) / 1e6);
            inListeners.add(listenerNanos / 1e6);
            elapsed.add((System.nanoTime() - timeAtKey) / 1e6);
            timeAtKey = 0;
        }
    }

    private static long busyNanos() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }
}
