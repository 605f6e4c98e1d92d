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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;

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
    void run(Admission admission) {
        try (selector;
                door) {
            while (door.isOpen() || !peers.isEmpty()) {
                selector.select(key -> serve(key, admission), TICK_MILLIS);
                for (Runnable task = tasks.poll(); task != null; task = tasks.poll()) {
                    task.run();
                }
                sweep(admission);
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

    private void serve(SelectionKey key, Admission admission) {
        Peer peer = peers.get(key);
        if (peer == null) {
            accept();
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

    /** When there is no room, a connection that has said nothing gives way to the new one. */
    private void accept() {
        try {
            SocketChannel channel = door.accept();
            if (channel == null) {
                return;
            }
            Peer fresh = new Peer(channel, selector, limits);
            peers.put(fresh.key(), fresh);
            if (peers.values().stream().filter(peer -> !peer.isClosed()).count() > MOST_PEERS) {
                peers.values().stream()
                        .filter(peer -> !peer.isClosed() && !peer.hasGreeted())
                        .findFirst()
                        .orElse(fresh)
                        .close("no room");
            }
        } catch (IOException failure) {
            log.note("could not accept:", failure.getMessage());
        }
    }

    private void sweep(Admission admission) {
        long now = System.nanoTime();
        boolean beat = now - lastPing >= Protocol.HEARTBEAT.toNanos();
        lastPing = beat ? now : lastPing;
        for (Peer peer : List.copyOf(peers.values())) {
            peer.checkTimes(now);
            if (peer.isClosed()) {
                peers.remove(peer.key());
                admission.lose(peer);
            } else if (beat && peer.hasGreeted()) {
                peer.send(ping);
            }
        }
    }
}
