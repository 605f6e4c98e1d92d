package fivefold.lan.host;

import fivefold.game.GameException;
import fivefold.game.play.Action;
import fivefold.game.text.Ids;
import fivefold.lan.ChatLine;
import fivefold.lan.EventLog;
import fivefold.lan.SafeText;
import fivefold.lan.wire.Frames;
import fivefold.lan.wire.Message;
import fivefold.lan.wire.Protocol;
import fivefold.lan.wire.ProtocolViolation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Seats those who are let in, applies each of their messages once, and carries their chat. For the host's thread. */
final class Room {
    private static final int CHAT_KEPT = 100;
    private static final Set<String> APPLIED = Set.of("act", "choose", "chat");

    private final String id;
    private final RoomMembers roomMembers;
    private final PeopleList peopleList;
    private final RoomActivity activity;
    private final EventLog log;
    private final Map<Link, Member> connected = new HashMap<>();
    private final Deque<ChatLine> chat = new ArrayDeque<>();
    private final List<Runnable> afterTick = new ArrayList<>();
    private long lastChat;
    private boolean peopleChanged;

    Room(String id, RoomMembers roomMembers, RoomActivity activity, EventLog log) {
        this.id = id;
        this.roomMembers = roomMembers;
        this.peopleList = new PeopleList(roomMembers);
        this.activity = activity;
        this.log = log;
    }

    String id() {
        return id;
    }

    @Nullable
    Member memberWith(String token) {
        return roomMembers.withToken(token);
    }

    List<ChatLine> chat() {
        return List.copyOf(chat);
    }

    long lastChat() {
        return lastChat;
    }

    void afterEachTick(Runnable action) {
        afterTick.add(action);
    }

    /** For one who has shown the code or a member's token. A newcomer may still be refused. */
    void enter(Link link, Hello hello) {
        Member known = roomMembers.withToken(hello.token());
        Protocol.Refusal refusal = roomMembers.isFull() ? Protocol.Refusal.FULL : activity.objectionTo(hello.token());
        if (known != null) {
            admit(link, known, hello);
        } else if (refusal != null) {
            link.refuse(refusal, "");
        } else {
            admit(link, roomMembers.add(hello.token(), hello.name(), activity.roleFor(hello.watching())), hello);
        }
    }

    /** A type that this version does not know is passed over, so that later ones can add some. */
    void receive(Link link, Message message) {
        Member member = connected.get(link);
        if (member != null && APPLIED.contains(message.type())) {
            applyOnce(member, message);
        }
    }

    /** Does what a member asks. Returns why not, or nothing. */
    String attempt(Member member, Message message) {
        if (message.type().equals("chat")) {
            say(member.name, message.text("text"));
            return "";
        }
        try {
            if (message.type().equals("choose")) {
                activity.choose(member, message.count("seen"), message.text("choice"));
            } else {
                Action action = Action.parse(message.text("action"));
                activity.act(member, message.count("seen"), action);
                log.note(member.name, "does", action.word());
            }
            return "";
        } catch (GameException refusal) {
            log.note(member.name, "is refused:", refusal.getMessage());
            return String.valueOf(refusal.getMessage());
        }
    }

    /** The numbers follow the time of day, so they go on rising after a restart. */
    void say(String from, String text) {
        lastChat = Math.max(lastChat + 1, System.currentTimeMillis());
        ChatLine line = new ChatLine(lastChat, from, SafeText.line(text, SafeText.LONGEST_CHAT));
        if (chat.size() == CHAT_KEPT) {
            chat.removeFirst();
        }
        chat.add(line);
        roomMembers.tell(messageOf(line));
        log.note(from, "says:", line.text());
    }

    void noteLeaving(Link link) {
        Optional.ofNullable(connected.get(link)).ifPresent(member -> member.hasLeft = true);
    }

    void lose(Link link, String why) {
        Member member = connected.remove(link);
        log.note(member == null ? link.address().getHostAddress() : member.name, "is gone:", why);
        if (member != null) {
            member.link = null;
            member.awaySince = System.nanoTime();
            peopleChanged = true;
        }
    }

    void putOut(Member member) {
        cutOff(member, Protocol.Refusal.REMOVED);
        roomMembers.remove(member);
        activity.forget(member);
        peopleChanged = true;
    }

    void tick() {
        List<Member> gone = roomMembers.tidy(System.nanoTime());
        gone.forEach(activity::forget);
        if (!gone.isEmpty() || peopleChanged) {
            peopleChanged = false;
            activity.peopleChanged();
            peopleList.noteChange();
        }
        peopleList.tick(System.nanoTime());
        activity.tick();
        afterTick.forEach(Runnable::run);
    }

    private void admit(Link link, Member member, Hello hello) {
        cutOff(member, Protocol.Refusal.REPLACED);
        member.link = link;
        member.hasLeft = false;
        connected.put(link, member);
        peopleChanged = true;
        log.note(
                member.name,
                "is here as",
                Ids.of(member.role),
                "from",
                link.address().getHostAddress());
        member.send(Frames.of(Message.of("welcome")
                .with("protocol", Protocol.VERSION)
                .with("room", id)
                .with("name", member.name)
                .with("role", member.role)
                .with("applied", member.applied)));
        activity.greet(member, hello);
        chat.forEach(line -> member.send(Frames.of(messageOf(line))));
    }

    private void cutOff(Member member, Protocol.Refusal reason) {
        Link link = member.link;
        if (link != null) {
            connected.remove(link);
            link.refuse(reason, "");
        }
    }

    private void applyOnce(Member member, Message message) {
        long number = message.count("id");
        if (number == 0) {
            throw new ProtocolViolation("id counts from 1");
        }
        if (number > member.applied) {
            member.applied = number;
            member.lastError = attempt(member, message);
        }
        member.send(Frames.of(Message.of("done")
                .with("id", number)
                .with("error", number == member.applied && !member.lastError.isEmpty() ? member.lastError : null)));
    }

    private static Message messageOf(ChatLine line) {
        return Message.of("chat")
                .with("number", line.number())
                .with("from", line.from())
                .with("text", line.text());
    }
}
