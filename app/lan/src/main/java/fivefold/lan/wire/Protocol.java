package fivefold.lan.wire;

import java.time.Duration;

/** The numbers that both sides must agree on. docs/reference/lan-protocol.md has the rest. */
public final class Protocol {
    public static final int VERSION = 2;
    public static final int FRAME_BYTES = 64 << 10;

    /** Of a message in pieces, which only a host may send. */
    public static final int MESSAGE_BYTES = 128 << 20;

    public static final Duration HEARTBEAT = Duration.ofSeconds(2);
    public static final Duration SILENCE = Duration.ofSeconds(8);

    /** A handshake may last this many times as long as a silence, since it can wait behind others and out a penalty. */
    public static final int HANDSHAKE_SILENCES = 3;

    /** Why a host ends a connection. */
    public enum Refusal {
        PROTOCOL,
        CODE,
        FULL,
        MALFORMED,
        FLOOD,
        REPLACED,
        CLOSED,
        /** The coach has put the pupil out. */
        REMOVED,
        /** The coach admits nobody new. */
        LOCKED
    }

    private Protocol() {}
}
