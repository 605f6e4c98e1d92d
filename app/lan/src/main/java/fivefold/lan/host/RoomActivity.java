package fivefold.lan.host;

import fivefold.game.play.Action;
import fivefold.lan.Role;

/** What goes on in a room: a game or a class. For the host's thread. */
interface RoomActivity {
    /** The role of a newcomer. */
    Role roleFor(boolean onlyWatching);

    /** Brings a member who has just connected up to date. {@code round} is the last game that it saw, or 0. */
    void greet(Member member, long round);

    /**
     * Does what a member asks, or throws the {@link GameException} that says why not.
     *
     * @param seen the serial number of the state that the member was looking at
     */
    void act(Member member, long seen, Action action);

    /** Called every few hundredths of a second. */
    void tick();
}
