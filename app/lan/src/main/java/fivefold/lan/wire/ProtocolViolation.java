package fivefold.lan.wire;

/** The other side has broken the protocol. The message is for the log, and for whoever is writing that side. */
public final class ProtocolViolation extends RuntimeException {
    public ProtocolViolation(String message) {
        super(message);
    }
}
