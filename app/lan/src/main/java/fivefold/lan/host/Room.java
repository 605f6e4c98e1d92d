package fivefold.lan.host;

import static java.util.Objects.requireNonNull;

import fivefold.game.GameException;
import fivefold.game.play.Action;
import fivefold.game.text.Ids;
import fivefold.lan.EventLog;
import fivefold.lan.SafeText;
import fivefold.lan.wire.Frames;
import fivefold.lan.wire.Message;
import fivefold.lan.wire.Protocol;
import fivefold.lan.wire.ProtocolViolation;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** Lets members in, applies each of their messages once, and carries their chat. For the host's thread. */
final class Room {
    private static final int CHAT_KEPT = 100;
    private static final int MOST_KNOCKING_FROM_ONE = 32;
    private static final Pattern TOKEN = Pattern.compile("[\\w-]{16,64}");

    private final String id;
    private final CodeThrottle throttle;
    private final RoomMembers roomMembers;
    private final RoomActivity activity;
    private final EventLog log;
    private final Map<Peer, Member> connected = new HashMap<>();

    /** Those who have said hello, and wait out the penalty for a wrong code from their address. */
    private final Map<Peer, Message> knocking = new LinkedHashMap<>();

    private final Deque<Frames> chat = new ArrayDeque<>();
    private long lastChat;
    private boolean peopleChanged;

    Room(String id, CodeThrottle throttle, RoomMembers roomMembers, RoomActivity activity, EventLog log) {
        this.id = id;
        this.throttle = throttle;
        this.roomMembers = roomMembers;
        this.activity = activity;
        this.log = log;
    }

    /** A type that this version does not know is passed over, so that later ones can add some. */
    void receive(Peer peer, Message message) {
        Member member = connected.get(peer);
        if (message.type().equals("hello")) {
            hello(peer, message);
        } else if (member != null && message.type().equals("bye")) {
            member.hasLeft = true;
            peer.close("left");
        } else if (member != null
                && (message.type().equals("act") || message.type().equals("chat"))) {
            applyOnce(member, peer, message);
        }
    }

    void lose(Peer peer) {
        knocking.remove(peer);
        Member member = connected.remove(peer);
        log.note(member == null ? peer.address().getHostAddress() : member.name, "is gone:", peer.ending());
        if (member != null) {
            member.peer = null;
            member.awaySince = System.nanoTime();
            peopleChanged = true;
        }
    }

    void tick() {
        Map.copyOf(knocking).keySet().forEach(this::answerKnock);
        activity.tick();
        // Told once however many have come or gone, or a class of 200 arriving would cost 40,000 lists.
        if (roomMembers.tidy(System.nanoTime()) || peopleChanged) {
            peopleChanged = false;
            roomMembers.tell(Message.of("people")
                    .with(
                            "people",
                            roomMembers.all().stream()
                                    .map(Member::asPerson)
                                    .map(person -> Message.part()
                                            .with("name", person.name())
                                            .with("role", person.role())
                                            .with("presence", person.presence()))
                                    .toList()));
        }
    }

    private void hello(Peer peer, Message hello) {
        if (hello.count("protocol") != Protocol.VERSION) {
            peer.refuse(Protocol.Refusal.PROTOCOL, "");
            return;
        }
        if (!TOKEN.matcher(hello.text("token")).matches()) {
            throw new ProtocolViolation("a token has 16 to 64 letters or digits");
        }
        // Read now, so that a wrong type is this peer's fault and not that of a later tick.
        Message checked = Message.part()
                .with("token", hello.text("token"))
                .with("code", hello.text("code"))
                .with("name", hello.text("name"))
                .with("watch", hello.flag("watch"))
                .with("round", hello.count("round"));
        Member known = roomMembers.withToken(hello.text("token"));
        if (hello.has("room") && !hello.text("room").equals(id)) {
            peer.refuse(Protocol.Refusal.CLOSED, "");
        } else if (known != null) {
            admit(peer, known, hello.count("round"));
        } else if (knocking.keySet().stream()
                        .filter(other -> other.address().equals(peer.address()))
                        .count()
                >= MOST_KNOCKING_FROM_ONE) {
            peer.refuse(Protocol.Refusal.FLOOD, "");
        } else {
            knocking.put(peer, checked);
            answerKnock(peer);
        }
    }

    private void answerKnock(Peer peer) {
        long now = System.nanoTime();
        if (!throttle.mayGuess(peer.address(), now)) {
            return;
        }
        Message hello = requireNonNull(knocking.remove(peer));
        Member known = roomMembers.withToken(hello.text("token"));
        if (!throttle.opensTo(hello.text("code"), peer.address(), now)) {
            peer.refuse(Protocol.Refusal.CODE, "");
        } else if (known == null && roomMembers.isFull()) {
            peer.refuse(Protocol.Refusal.FULL, "");
        } else {
            admit(
                    peer,
                    known != null
                            ? known
                            : roomMembers.add(
                                    hello.text("token"), hello.text("name"), activity.roleFor(hello.flag("watch"))),
                    hello.count("round"));
        }
    }

    private void admit(Peer peer, Member member, long round) {
        Peer earlier = member.peer;
        if (earlier != null) {
            connected.remove(earlier);
            earlier.refuse(Protocol.Refusal.REPLACED, "");
        }
        member.peer = peer;
        member.hasLeft = false;
        connected.put(peer, member);
        peopleChanged = true;
        log.note(
                member.name,
                "is here as",
                Ids.of(member.role),
                "from",
                peer.address().getHostAddress());
        peer.send(Message.of("welcome")
                .with("protocol", Protocol.VERSION)
                .with("room", id)
                .with("name", member.name)
                .with("role", member.role)
                .with("applied", member.applied));
        activity.greet(member, round);
        chat.forEach(peer::send);
    }

    private void applyOnce(Member member, Peer peer, Message message) {
        long number = message.count("id");
        if (number == 0) {
            throw new ProtocolViolation("id counts from 1");
        }
        if (number > member.applied) {
            member.applied = number;
            member.lastError = attempt(member, message);
        }
        peer.send(Message.of("done")
                .with("id", number)
                .with("error", number == member.applied && !member.lastError.isEmpty() ? member.lastError : null));
    }

    private String attempt(Member member, Message message) {
        if (message.type().equals("chat")) {
            say(member, SafeText.line(message.text("text"), SafeText.LONGEST_CHAT));
            return "";
        }
        try {
            Action action = Action.parse(message.text("action"));
            activity.act(member, message.count("seen"), action);
            log.note(member.name, "does", action.word());
            return "";
        } catch (GameException refusal) {
            log.note(member.name, "is refused:", refusal.getMessage());
            return String.valueOf(refusal.getMessage());
        }
    }

    /** The numbers follow the time of day, so they go on rising after a restart. */
    private void say(Member member, String text) {
        lastChat = Math.max(lastChat + 1, System.currentTimeMillis());
        Frames line = Frames.of(Message.of("chat")
                .with("number", lastChat)
                .with("from", member.name)
                .with("text", text));
        if (chat.size() == CHAT_KEPT) {
            chat.removeFirst();
        }
        chat.add(line);
        roomMembers.tell(line);
        log.note(member.name, "says:", text);
    }
}
