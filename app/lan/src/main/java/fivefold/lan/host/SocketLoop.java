package fivefold.lan.host;

import fivefold.lan.EventLog;
import fivefold.lan.wire.Frames;
import fivefold.lan.wire.Message;
import fivefold.lan.wire.Protocol;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;

/** The host's one thread. It owns the listening socket and every connection, and runs all that happens in the room. */
final class SocketLoop implements Executor {
    private static final int TICK_MILLIS = 20;
    private static final int MOST_PEERS = 700;

    private final ServerSocketChannel door;
    private final Selector selector;
    private final HostLimits limits;
    private final EventLog log;
    private final Map<SelectionKey, Peer> peers = new LinkedHashMap<>();
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
    private final ByteBuffer buffer = ByteBuffer.allocate(1 << 14);
    private final Frames ping = Frames.of(Message.of("ping"));
    private long lastPing = System.nanoTime();

    SocketLoop(ServerSocketChannel door, HostLimits limits, EventLog log) throws IOException {
        this.door = door;
        this.limits = limits;
        this.log = log;
        selector = Selector.open();
        door.configureBlocking(false).register(selector, SelectionKey.OP_ACCEPT);
    }

    /** From any thread. */
    @Override
    public void execute(Runnable task) {
        tasks.add(task);
        selector.wakeup();
    }

    /** Returns once the door is shut and the last connection has ended. */
    void run(Handshakes handshakes, Admission admission) {
        try (selector;
                door) {
            while (door.isOpen() || !peers.isEmpty()) {
                selector.select(key -> serve(key, handshakes, admission), TICK_MILLIS);
                for (Runnable task = tasks.poll(); task != null; task = tasks.poll()) {
                    runGuarded(task);
                }
                sweep(admission);
                handshakes.tick();
                admission.tick();
            }
        } catch (IOException failure) {
            log.note("failed:", failure);
        } finally {
            peers.values().forEach(peer -> peer.close("closed"));
        }
    }

    /** Tells everybody, or with {@code abruptly} behaves as a killed process would. */
    void shut(boolean abruptly) {
        try {
            door.close();
        } catch (IOException failure) {
            log.note("failed:", failure);
        }
        for (Peer peer : peers.values()) {
            if (abruptly) {
                peer.close("killed");
            } else {
                peer.refuse(Protocol.Refusal.CLOSED, "");
            }
        }
    }

    /** One command that fails must not end the room for everybody. */
    private void runGuarded(Runnable task) {
        try {
            task.run();
        } catch (RuntimeException bug) {
            log.note("failed:", bug);
        }
    }

    private void serve(SelectionKey key, Handshakes handshakes, Admission admission) {
        Peer peer = peers.get(key);
        if (peer == null) {
            accept(handshakes);
            return;
        }
        if (peer.isShakingHands()) {
            handshakes.queue(peer);
            return;
        }
        try {
            peer.read(buffer, message -> admission.receive(peer, message));
            if (!peer.isClosed()) {
                peer.write();
            }
        } catch (RuntimeException bug) {
            log.note("failed:", bug);
            peer.close("failed");
        }
    }

    private void accept(Handshakes handshakes) {
        try {
            SocketChannel channel = door.accept();
            if (channel == null) {
                return;
            }
            EncryptedChannel fresh = new EncryptedChannel(channel, selector, handshakes.newEnd());
            peers.put(fresh.key(), new Peer(fresh, limits));
            if (peers.values().stream().filter(peer -> !peer.isClosed()).count() > MOST_PEERS) {
                makeRoom();
            }
        } catch (IOException failure) {
            log.note("could not accept:", failure.getMessage());
        }
    }

    /** Of the connections that have not said hello, the oldest from the address that has most gives way. */
    private void makeRoom() {
        peers.values().stream()
                .filter(peer -> !peer.isClosed() && !peer.hasGreeted())
                .collect(Collectors.groupingBy(Peer::address))
                .values()
                .stream()
                .max(Comparator.comparingInt(List::size))
                .ifPresent(crowd -> crowd.get(0).close("no room"));
    }

    private void sweep(Admission admission) {
        long now = System.nanoTime();
        boolean beat = now - lastPing >= Protocol.HEARTBEAT.toNanos();
        lastPing = beat ? now : lastPing;
        for (Peer peer : List.copyOf(peers.values())) {
            peer.checkTimes(now);
            if (peer.isClosed()) {
                peers.remove(peer.channel().key());
                admission.lose(peer);
            } else if (beat && peer.hasGreeted()) {
                peer.send(ping);
            }
        }
    }
}
