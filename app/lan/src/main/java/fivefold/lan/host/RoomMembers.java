package fivefold.lan.host;

import fivefold.game.text.Messages;
import fivefold.lan.Role;
import fivefold.lan.SafeText;
import fivefold.lan.wire.Frames;
import fivefold.lan.wire.Message;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The members of a room, in the order in which they came. No two have the same name. */
final class RoomMembers {
    private static final Messages TEXT = Messages.of(RoomMembers.class);
    private static final int MOST = 500;
    private static final long PLACE_KEPT_NANOS = Duration.ofMinutes(5).toNanos();

    /** Leaves room for a number after a name. */
    private static final int LONGEST_STEM = SafeText.LONGEST_NAME - 6;

    private final Map<String, Member> byToken = new LinkedHashMap<>();

    Collection<Member> all() {
        return byToken.values();
    }

    @Nullable
    Member withToken(String token) {
        return byToken.get(token);
    }

    boolean isFull() {
        return byToken.size() >= MOST;
    }

    Member add(String token, String wanted, Role role) {
        String plain = SafeText.line(wanted, LONGEST_STEM);
        String stem = plain.isEmpty() ? TEXT.get("guest") : plain;
        Set<String> taken = all().stream().map(member -> member.name).collect(Collectors.toSet());
        String name = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> number == 1 ? stem : stem + " (" + number + ")")
                .filter(candidate -> !taken.contains(candidate))
                .findFirst()
                .orElseThrow();
        return restore(new Member(token, name, role));
    }

    Member restore(Member member) {
        byToken.put(member.token, member);
        return member;
    }

    void remove(Member member) {
        byToken.remove(member.token);
    }

    /** Forgets onlookers who have left or have long been away, and returns them. A pupil's place is kept until the room is full. */
    List<Member> tidy(long now) {
        List<Member> gone = all().stream()
                .filter(member -> member.link == null
                        && (member.role == Role.SPECTATOR || (member.role == Role.PUPIL && isFull()))
                        && (member.hasLeft || now - member.awaySince > PLACE_KEPT_NANOS))
                .toList();
        gone.forEach(this::remove);
        return gone;
    }

    void tell(Message message) {
        tell(Frames.of(message));
    }

    void tell(Frames frames) {
        all().forEach(member -> member.send(frames));
    }
}
