package fivefold.lan.host;

import fivefold.engine.threads.Workers;
import fivefold.lan.wire.Tls;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Has new connections prove that they know the code. Each step is worked out in the background, so that a crowd at the
 * door does not hold up the room. One is taken at a time, so that no guess is tried before the last has had its penalty.
 * For the host's thread.
 */
final class Handshakes {
    private final Supplier<Tls> ends;
    private final CodeThrottle throttle;
    private final Executor hostThread;
    private final Deque<Peer> waiting = new ArrayDeque<>();
    private final ByteBuffer received = ByteBuffer.allocate(1 << 12);
    private boolean working;

    Handshakes(String code, CodeThrottle throttle, Executor hostThread) {
        this.ends = Tls.ofHost(code);
        this.throttle = throttle;
        this.hostThread = hostThread;
    }

    Tls newEnd() {
        return ends.get();
    }

    /** For a peer from which something has arrived. */
    void queue(Peer peer) {
        peer.channel().pause();
        waiting.add(peer);
    }

    void tick() {
        waiting.removeIf(peer -> !peer.isShakingHands());
        while (!working) {
            long now = System.nanoTime();
            Peer next = waiting.stream()
                    .filter(peer -> throttle.mayGuess(peer.address(), now))
                    .findFirst()
                    .orElse(null);
            if (next == null) {
                return;
            }
            waiting.remove(next);
            if (next.fill(received)) {
                working = true;
                Workers.run("handshake", () -> step(next));
            }
        }
    }

    private void step(Peer peer) {
        try {
            peer.channel().tls().shakeHands(received);
            hostThread.execute(() -> finish(peer, null));
        } catch (Tls.Failure failure) {
            hostThread.execute(() -> finish(peer, failure));
        }
    }

    private void finish(Peer peer, Tls.@Nullable Failure failure) {
        working = false;
        if (failure != null && failure.reason() != Tls.Failure.Reason.UNENCRYPTED) {
            throttle.penalise(peer.address(), System.nanoTime());
        }
        if (peer.isShakingHands()) {
            peer.afterHandshakeStep(failure);
        }
    }
}
