package fivefold.lan.host;

import fivefold.lan.wire.Message;

/**
 * Tells everybody who is in the room. What that costs grows with the square of their number, and so does the pause after
 * it: none to speak of in a game, and a second in a class of 200.
 */
final class PeopleList {
    private static final long NANOS_A_PAIR = 25_000;

    private final RoomMembers roomMembers;
    private long pausedUntil = System.nanoTime();
    private boolean changed;

    PeopleList(RoomMembers roomMembers) {
        this.roomMembers = roomMembers;
    }

    void noteChange() {
        changed = true;
    }

    void tick(long now) {
        if (!changed || now - pausedUntil < 0) {
            return;
        }
        changed = false;
        long count = roomMembers.all().size();
        pausedUntil = now + count * count * NANOS_A_PAIR;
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
