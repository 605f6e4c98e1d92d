package fivefold.lan.host;

import fivefold.game.GameException;
import fivefold.game.play.Action;
import fivefold.lan.Role;
import fivefold.lan.wire.Protocol;
import org.jspecify.annotations.Nullable;

/** What goes on in a room: a game or a class. For the host's thread. */
interface RoomActivity {
    /** The role of a newcomer. */
    Role roleFor(boolean onlyWatching);

    /** Brings a member who has just connected up to date. */
    void greet(Member member, Hello hello);

    /** Why a newcomer who knows the code may not come in; mostly null. */
    default Protocol.@Nullable Refusal objectionTo(String token) {
        return null;
    }

    /** Somebody has come, gone or lost the connection. */
    default void peopleChanged() {}

    /** The room no longer keeps this member's place. */
    default void forget(Member member) {}

    /**
     * Does what a member asks, or throws the {@link GameException} that says why not.
     *
     * @param seen the serial number of the state that the member was looking at
     */
    void act(Member member, long seen, Action action);

    /** The same for one of the choices that a class offers a pupil. */
    default void choose(Member member, long seen, String choice) {
        act(member, seen, Action.parse(choice));
    }

    /** Called every few hundredths of a second. */
    void tick();
}
