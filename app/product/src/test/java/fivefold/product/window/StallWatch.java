package fivefold.product.window;

import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.widgets.Display;

/** Asks the UI thread for a sign of life all the time, and notes where it was whenever that took too long. */
final class StallWatch extends Thread {
    private static final long LIMIT_MILLIS = 200;

    private final List<String> stalls = new CopyOnWriteArrayList<>();
    private final Display display = Display.getDefault();
    private final Supplier<String> doing;

    StallWatch(Supplier<String> doing) {
        this.doing = doing;
        setDaemon(true);
    }

    List<String> stalls() {
        return stalls;
    }

    @Override
    public void run() {
        try {
            while (true) {
                watchOnce();
                Thread.sleep(20);
            }
        } catch (InterruptedException | SWTException over) {
            // The visit has ended.
        }
    }

    private void watchOnce() throws InterruptedException {
        CountDownLatch answered = new CountDownLatch(1);
        long asked = System.nanoTime();
        long busyBefore = busyMillis();
        display.asyncExec(answered::countDown);
        if (!answered.await(LIMIT_MILLIS, TimeUnit.MILLISECONDS)) {
            StackTraceElement[] stack = display.getThread().getStackTrace();
            String action = doing.get();
            answered.await();
            long waited = (System.nanoTime() - asked) / 1_000_000;
            if (stack[0].getMethodName().equals("gtk_native_dialog_run")) {
                // The system's file dialog was awake in the window's place.
                return;
            }
            List<String> ours = Arrays.stream(stack)
                    .filter(frame -> frame.getClassName().matches("fivefold\\.(workbench|session)\\..*"))
                    .limit(3)
                    .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
                    .toList();
            stalls.add("%d ms (busy for %d) after %s, in %s under %s"
                    .formatted(waited, busyMillis() - busyBefore, action, stack[0].getMethodName(), ours));
        }
    }

    /** The UI thread's processor time, which tells a stall of its own making from one of a loaded machine. */
    private long busyMillis() {
        long thread = display.getThread().getId();
        return ManagementFactory.getThreadMXBean().getThreadCpuTime(thread) / 1_000_000;
    }
}
