package fivefold.product.network;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.LastErrorException;
import com.sun.jna.Library;
import com.sun.jna.Native;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * A bad Ethernet hub between TAP devices, which delays, reorders and loses frames. It stands in for netem, which many
 * kernels lack. It obeys the lines {@code add}, {@code cut} and {@code mend}, each with a device, and echoes them.
 */
public final class Hub {
    private static final int DELAY_MILLIS = 40;
    private static final int JITTER_MILLIS = 20;
    private static final double LOSS = 0.03;

    private static final int O_RDWR = 2;
    private static final long TUNSETIFF = 0x400454caL;
    private static final short IFF_TAP_NO_PI = 0x1002;

    private final Libc libc = Native.load("c", Libc.class);
    private final Map<String, Integer> ports = new ConcurrentHashMap<>();
    private final Set<String> cut = ConcurrentHashMap.newKeySet();
    private final ScheduledExecutorService wire = Executors.newSingleThreadScheduledExecutor();
    private final Random random = new Random(1);

    /** The system calls for a TAP device. */
    public interface Libc extends Library {
        int open(String path, int flags) throws LastErrorException;

        int ioctl(int file, long request, byte[] argument) throws LastErrorException;

        long read(int file, byte[] bytes, long count);

        long write(int file, byte[] bytes, long count);
    }

    private Hub() {}

    public static void main(String[] arguments) throws IOException {
        Hub hub = new Hub();
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, UTF_8))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                String[] words = line.split(" ", 2);
                switch (words[0]) {
                    case "add" -> hub.add(words[1]);
                    case "cut" -> hub.cut.add(words[1]);
                    default -> hub.cut.remove(words[1]);
                }
                System.out.println(line);
            }
        } finally {
            hub.wire.shutdownNow();
        }
    }

    private void add(String device) {
        int file = libc.open("/dev/net/tun", O_RDWR);
        ByteBuffer request = ByteBuffer.wrap(Arrays.copyOf(device.getBytes(US_ASCII), 40));
        libc.ioctl(
                file,
                TUNSETIFF,
                request.order(ByteOrder.nativeOrder())
                        .putShort(16, IFF_TAP_NO_PI)
                        .array());
        ports.put(device, file);
        Thread reader = new Thread(() -> {
            byte[] bytes = new byte[2048];
            for (long count; (count = libc.read(file, bytes, bytes.length)) > 0; ) {
                spread(device, Arrays.copyOf(bytes, (int) count));
            }
        });
        reader.setDaemon(true);
        reader.start();
    }

    private void spread(String from, byte[] frame) {
        ports.forEach((to, file) -> {
            if (!to.equals(from) && !cut.contains(from) && !cut.contains(to) && random.nextDouble() >= LOSS) {
                var unused = wire.schedule(
                        () -> libc.write(file, frame, frame.length),
                        DELAY_MILLIS + random.nextInt(JITTER_MILLIS),
                        TimeUnit.MILLISECONDS);
            }
        });
    }
}
