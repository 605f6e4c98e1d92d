package fivefold.lan.host;

import fivefold.lan.wire.Message;
import fivefold.lan.wire.Protocol;

/** Passes the connections whose handshake has proved the code on to the room. For the host's thread. */
final class Admission {
    private final Room room;

    Admission(Room room) {
        this.room = room;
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
        room.lose(peer, peer.ending());
    }

    void tick() {
        room.tick();
    }

    private void hello(Peer peer, Message message) {
        if (message.count("protocol") != Protocol.VERSION) {
            peer.refuse(Protocol.Refusal.PROTOCOL, "");
        } else if (message.has("room") && !message.text("room").equals(room.id())) {
            peer.refuse(Protocol.Refusal.CLOSED, "");
        } else {
            room.enter(peer, Hello.read(message));
        }
    }
}
