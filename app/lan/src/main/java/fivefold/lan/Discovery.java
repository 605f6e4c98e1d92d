package fivefold.lan;

import fivefold.engine.threads.Workers;
import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.jmdns.JmDNS;
import javax.jmdns.ServiceEvent;
import javax.jmdns.ServiceInfo;
import javax.jmdns.ServiceListener;

/**
 * Announces a room by multicast DNS, or looks for rooms, until it is closed. All of that is slow, and happens in the
 * background. Where multicast does not work nothing is found, and an address can still be typed.
 */
public final class Discovery implements AutoCloseable {
    private static final String TYPE = "_fivefold._tcp.local.";
    private static final long PAUSE_MILLIS = 2_000;

    private final CountDownLatch closed = new CountDownLatch(1);
    private final Set<InetAddress> served = ConcurrentHashMap.newKeySet();
    private final Use once;
    private final Use repeatedly;

    /** A room that is announced. Anybody can announce anything, so this is only a suggestion. */
    public record Found(String name, Address address, boolean isClass) {}

    private interface Use {
        void make(JmDNS responder) throws IOException;
    }

    private Discovery(String address, Use once, Use repeatedly) {
        this.once = once;
        this.repeatedly = repeatedly;
        Workers.run("discovery", () -> followNetworks(address));
    }

    /** The join code is not announced. */
    public static Discovery announce(String address, int port, String name, boolean isClass) {
        String instance = "Fivefold-" + Secrets.newCode();
        Map<String, String> facts = Map.of("name", name, "room", isClass ? "class" : "game");
        return new Discovery(
                address,
                responder -> responder.registerService(ServiceInfo.create(TYPE, instance, port, 0, 0, facts)),
                responder -> {});
    }

    /** {@code listener} is given all that is known whenever that changes, on any thread. */
    public static Discovery browse(Consumer<List<Found>> listener) {
        Map<String, Found> found = new ConcurrentSkipListMap<>();
        ServiceListener collector = new ServiceListener() {
            @Override
            public void serviceAdded(ServiceEvent event) {
                event.getDNS().requestServiceInfo(TYPE, event.getName(), 1);
            }

            @Override
            public void serviceRemoved(ServiceEvent event) {
                found.remove(event.getName());
                listener.accept(List.copyOf(found.values()));
            }

            @Override
            public void serviceResolved(ServiceEvent event) {
                ServiceInfo info = event.getInfo();
                String name = info.getPropertyString("name");
                if (name != null && info.getInet4Addresses().length > 0) {
                    Address address = new Address(info.getInet4Addresses()[0].getHostAddress(), info.getPort());
                    found.put(
                            event.getName(),
                            new Found(
                                    SafeText.line(name, SafeText.LONGEST_NAME),
                                    address,
                                    "class".equals(info.getPropertyString("room"))));
                    listener.accept(List.copyOf(found.values()));
                }
            }
        };
        // JmDNS asks only when it is given a listener, and one question may be lost. It keeps each listener once.
        return new Discovery(
                Interfaces.chosen(), responder -> {}, responder -> responder.addServiceListener(TYPE, collector));
    }

    @Override
    public void close() {
        closed.countDown();
    }

    /** A computer may join a network, or get another address, at any time. */
    private void followNetworks(String address) {
        try {
            InetAddress bound = Interfaces.named(address);
            do {
                List<InetAddress> present = Interfaces.behind(bound);
                served.retainAll(present);
                present.stream().filter(served::add).forEach(own -> Workers.run("discovery", () -> respond(own)));
            } while (pause());
        } catch (UnknownHostException none) {
            close();
        }
    }

    private void respond(InetAddress own) {
        // With a name of its own, JmDNS asks no name server for the machine's.
        try (JmDNS responder = JmDNS.create(own, "fivefold-" + Secrets.newCode())) {
            once.make(responder);
            do {
                repeatedly.make(responder);
            } while (pause() && served.contains(own));
        } catch (IOException unusable) {
            // The other interfaces may still serve.
        }
    }

    /** Returns whether to go on. */
    private boolean pause() {
        try {
            return !closed.await(PAUSE_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
