package fivefold.lan.host;

import static java.util.Objects.requireNonNull;

import fivefold.lan.wire.Message;
import fivefold.lan.wire.Protocol;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Passes a connection on to the room once it has given the code or a member's token. For the host's thread. */
final class Admission {
    private static final int MOST_KNOCKING_FROM_ONE = 32;

    private final Room room;
    private final CodeThrottle throttle;

    /** Those who have said hello, and wait out the penalty for a wrong code from their address. */
    private final Map<Peer, Knock> knocking = new LinkedHashMap<>();

    private record Knock(Hello hello, String code) {}

    Admission(Room room, CodeThrottle throttle) {
        this.room = room;
        this.throttle = throttle;
    }

    void receive(Peer peer, Message message) {
        if (message.type().equals("hello")) {
            hello(peer, message);
        } else if (message.type().equals("bye")) {
            room.noteLeaving(peer);
            peer.close("left");
        } else {
            room.receive(peer, message);
        }
    }

    void lose(Peer peer) {
        knocking.remove(peer);
        room.lose(peer, peer.ending());
    }

    void tick() {
        List.copyOf(knocking.keySet()).forEach(this::answerKnock);
        room.tick();
    }

    private void hello(Peer peer, Message message) {
        if (message.count("protocol") != Protocol.VERSION) {
            peer.refuse(Protocol.Refusal.PROTOCOL, "");
            return;
        }
        Knock knock = new Knock(Hello.read(message), message.text("code"));
        if (message.has("room") && !message.text("room").equals(room.id())) {
            peer.refuse(Protocol.Refusal.CLOSED, "");
        } else if (room.memberWith(knock.hello.token()) != null) {
            room.enter(peer, knock.hello);
        } else if (knocking.keySet().stream()
                        .filter(other -> other.address().equals(peer.address()))
                        .count()
                >= MOST_KNOCKING_FROM_ONE) {
            peer.refuse(Protocol.Refusal.FLOOD, "");
        } else {
            knocking.put(peer, knock);
            answerKnock(peer);
        }
    }

    private void answerKnock(Peer peer) {
        long now = System.nanoTime();
        if (!throttle.mayGuess(peer.address(), now)) {
            return;
        }
        Knock knock = requireNonNull(knocking.remove(peer));
        if (throttle.opensTo(knock.code, peer.address(), now)) {
            room.enter(peer, knock.hello);
        } else {
            peer.refuse(Protocol.Refusal.CODE, "");
        }
    }
}
