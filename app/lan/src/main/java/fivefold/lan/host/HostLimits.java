package fivefold.lan.host;

import fivefold.lan.wire.Protocol;
import java.time.Duration;

/**
 * How much a host puts up with.
 *
 * @param silence after which a connection that sends nothing, takes nothing or has not said hello is dropped
 * @param messagesASecond from one connection, which may send twice as many at once
 * @param firstPenalty the wait after a wrong code, which doubles with each further one
 */
record HostLimits(Duration silence, int messagesASecond, Duration firstPenalty) {
    static final HostLimits USUAL = new HostLimits(Protocol.SILENCE, 20, Duration.ofMillis(500));
}
