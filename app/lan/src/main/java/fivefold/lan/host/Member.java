package fivefold.lan.host;

import fivefold.lan.Person;
import fivefold.lan.Role;
import fivefold.lan.wire.Frames;
import org.jspecify.annotations.Nullable;

/** Someone in the room. A member outlasts its connections, and is known again by its token. */
final class Member {
    final String token;
    final String name;
    final Role role;

    /** The highest number among the member's messages that has been dealt with. */
    long applied;

    /** Why that one was refused; mostly empty. */
    String lastError = "";

    @Nullable
    Link link;

    boolean hasLeft;
    long awaySince = System.nanoTime();

    Member(String token, String name, Role role) {
        this.token = token;
        this.name = name;
        this.role = role;
    }

    void send(Frames frames) {
        if (link != null) {
            link.send(frames);
        }
    }

    Person asPerson() {
        return new Person(
                name,
                role,
                link != null ? Person.Presence.HERE : hasLeft ? Person.Presence.LEFT : Person.Presence.AWAY);
    }
}
