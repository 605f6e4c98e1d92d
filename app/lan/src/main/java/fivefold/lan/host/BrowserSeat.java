package fivefold.lan.host;

import fivefold.lan.wire.Frames;
import fivefold.lan.wire.Protocol;
import java.net.InetAddress;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The line to a pupil's browser, which lasts as long as the page keeps asking for news. For the host's thread. */
final class BrowserSeat implements Link {
    /** A pupil may have the page open in a few tabs. */
    private static final int MOST_WAITING = 4;

    private static final long HELD_NANOS = Duration.ofSeconds(10).toNanos();

    private final InetAddress address;
    private final HostLimits limits;
    private final Deque<Poll> waiting = new ArrayDeque<>();
    private long lastHeard = System.nanoTime();
    private long lastCharged = lastHeard;
    private double credit;
    private Protocol.@Nullable Refusal refusal;

    private record Poll(String version, long since, CompletableFuture<BrowserPage> answer) {}

    BrowserSeat(InetAddress address, HostLimits limits) {
        this.address = address;
        this.limits = limits;
        credit = 2.0 * limits.messagesASecond();
    }

    @Override
    public InetAddress address() {
        return address;
    }

    /** A browser fetches its page, and reads no frames. */
    @Override
    public void send(Frames frames) {}

    @Override
    public void refuse(Protocol.Refusal reason, String detail) {
        refusal = reason;
        waiting.forEach(poll -> poll.answer.completeExceptionally(new BrowserRefusal(reason)));
        waiting.clear();
    }

    Protocol.@Nullable Refusal refusal() {
        return refusal;
    }

    /** Counts a request as so many messages, and refuses one too many. */
    void charge(int messages) {
        lastHeard = System.nanoTime();
        credit = Math.min(
                2.0 * limits.messagesASecond(), credit + (lastHeard - lastCharged) / 1e9 * limits.messagesASecond());
        lastCharged = lastHeard;
        if (credit < messages) {
            throw new BrowserRefusal(Protocol.Refusal.FLOOD);
        }
        credit -= messages;
    }

    void hold(String version, CompletableFuture<BrowserPage> answer) {
        if (waiting.size() == MOST_WAITING) {
            waiting.removeFirst().answer.completeExceptionally(new BrowserRefusal(Protocol.Refusal.FLOOD));
        }
        waiting.add(new Poll(version, lastHeard, answer));
    }

    /** Answers those who have another version, and those who have waited so long that they must show they are still there. */
    void answer(String version, long now, Supplier<BrowserPage> page) {
        waiting.removeIf(poll -> {
            boolean due = !poll.version.equals(version) || now - poll.since > HELD_NANOS;
            if (due) {
                lastHeard = now;
                poll.answer.complete(page.get());
            }
            return due;
        });
    }

    boolean isSilent(long now) {
        return waiting.isEmpty() && now - lastHeard > limits.silence().toNanos();
    }
}
