package fivefold.lan.host;

import fivefold.lan.wire.Frames;
import fivefold.lan.wire.Protocol;
import java.net.InetAddress;

/** A member's line to the host: a Fivefold's connection, or a browser that keeps asking. For the host's thread. */
interface Link {
    InetAddress address();

    void send(Frames frames);

    /** Says why, and ends the line. */
    void refuse(Protocol.Refusal reason, String detail);
}
