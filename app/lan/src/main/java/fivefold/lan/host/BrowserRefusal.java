package fivefold.lan.host;

import fivefold.game.text.Ids;
import fivefold.lan.wire.Protocol;

/** Why a browser gets no page. */
public final class BrowserRefusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Protocol.Refusal reason;

    BrowserRefusal(Protocol.Refusal reason) {
        super(Ids.of(reason), null, false, false);
        this.reason = reason;
    }

    public Protocol.Refusal reason() {
        return reason;
    }
}
