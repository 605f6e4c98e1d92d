package fivefold.lan.host;

import fivefold.lan.Secrets;
import java.net.InetAddress;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** Makes an address wait after a wrong code. The next guess waits whether it is right or not, so waiting tells nothing. */
final class CodeThrottle {
    private static final int MOST_DOUBLINGS = 4;
    private static final long MEMORY_NANOS = Duration.ofMinutes(10).toNanos();

    private final String code;
    private final long firstPenaltyNanos;
    private final Map<InetAddress, Penalty> penalties = new HashMap<>();

    private record Penalty(int doublings, long until) {}

    CodeThrottle(String code, Duration firstPenalty) {
        this.code = code;
        this.firstPenaltyNanos = firstPenalty.toNanos();
    }

    boolean mayGuess(InetAddress address, long now) {
        Penalty penalty = penalties.get(address);
        return penalty == null || now - penalty.until >= 0;
    }

    boolean opensTo(String guess, InetAddress address, long now) {
        if (Secrets.sameCode(guess, code)) {
            return true;
        }
        penalise(address, now);
        return false;
    }

    /** For a wrong code that a handshake has found. */
    void penalise(InetAddress address, long now) {
        penalties.values().removeIf(old -> now - old.until > MEMORY_NANOS);
        Penalty last = penalties.get(address);
        int doublings = last == null ? 0 : Math.min(MOST_DOUBLINGS, last.doublings + 1);
        penalties.put(address, new Penalty(doublings, now + (firstPenaltyNanos << doublings)));
    }
}
