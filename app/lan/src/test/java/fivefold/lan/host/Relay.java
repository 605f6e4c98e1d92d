package fivefold.lan.host;

import fivefold.lan.Address;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/** Stands between guests and a host, and splits, delays and cuts what passes at random. It keeps all of it. */
public final class Relay implements AutoCloseable {
    private final ServerSocket door = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final AtomicInteger cuts = new AtomicInteger();
    private final AtomicBoolean altering = new AtomicBoolean();
    private final ByteArrayOutputStream fromGuests = new ByteArrayOutputStream();
    private final ByteArrayOutputStream fromHost = new ByteArrayOutputStream();
    private final Random seeds;
    private final int hostPort;
    private volatile boolean cutting;

    public Relay(int hostPort, long seed) throws IOException {
        this.hostPort = hostPort;
        seeds = new Random(seed);
        start(this::accept);
    }

    public Address address() {
        return new Address("127.0.0.1", door.getLocalPort());
    }

    public void beginCutting() {
        cutting = true;
    }

    public int cuts() {
        return cuts.get();
    }

    /** Changes one bit of what a guest sends next, past the head of its record. */
    void alterOnce() {
        altering.set(true);
    }

    byte[] fromGuests() {
        return fromGuests.toByteArray();
    }

    byte[] fromHost() {
        return fromHost.toByteArray();
    }

    @Override
    public void close() throws IOException {
        door.close();
    }

    private void accept() {
        try {
            while (true) {
                Socket guest = door.accept();
                Socket host = new Socket(InetAddress.getLoopbackAddress(), hostPort);
                start(() -> pump(guest, host, fromGuests, new Random(seeds.nextLong())));
                start(() -> pump(host, guest, fromHost, new Random(seeds.nextLong())));
            }
        } catch (IOException closed) {
            // The test is over.
        }
    }

    private void pump(Socket from, Socket to, ByteArrayOutputStream kept, Random random) {
        byte[] bytes = new byte[2048];
        try (from;
                to) {
            to.setTcpNoDelay(true);
            for (int count;
                    (count = from.getInputStream()
                                    .read(bytes, 0, 1 + random.nextInt(random.nextInt(4) == 0 ? 8 : bytes.length)))
                            >= 0; ) {
                if (random.nextInt(40) == 0) {
                    Thread.sleep(random.nextInt(3));
                }
                if (count > 40 && to.getPort() == hostPort && altering.getAndSet(false)) {
                    bytes[30] ^= 1;
                }
                kept.write(bytes, 0, count);
                boolean cut = cutting && random.nextInt(60) == 0;
                to.getOutputStream().write(bytes, 0, cut ? random.nextInt(count + 1) : count);
                if (cut) {
                    cuts.incrementAndGet();
                    return;
                }
            }
        } catch (IOException | InterruptedException ended) {
            // Both sockets are closed, which is all that either side may rely on.
        }
    }

    private static void start(Runnable work) {
        Thread thread = new Thread(work, "relay");
        thread.setDaemon(true);
        thread.start();
    }
}
