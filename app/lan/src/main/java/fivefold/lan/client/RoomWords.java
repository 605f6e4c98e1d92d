package fivefold.lan.client;

import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.lan.Address;
import fivefold.lan.Person;
import fivefold.lan.Role;
import java.util.List;
import java.util.stream.Collectors;

/** What is the matter in a room, in words for the window and the terminal alike. */
public final class RoomWords {
    private static final Messages TEXT = Messages.of(RoomWords.class);

    private RoomWords() {}

    /** Empty while all is well. */
    public static String trouble(Guest guest) {
        if (guest.state() != Guest.State.CONNECTED) {
            return guest.state() == Guest.State.ENDED ? guest.farewell() : TEXT.get("reconnecting");
        }
        GameState game = guest.game();
        if (game != null && game.seatOf("") != null) {
            return TEXT.get("noOpponent");
        }
        return guest.people().stream()
                .filter(person -> person.role() == Role.PLAYER && person.presence() != Person.Presence.HERE)
                .map(person -> TEXT.get(Ids.of(person.presence()), person.name()))
                .collect(Words.sentences());
    }

    public static String invitation(List<Address> addresses, String code) {
        return TEXT.get(
                "invitation", addresses.stream().map(Address::toString).collect(Collectors.joining(" / ")), code);
    }

    public static String handedOut() {
        return TEXT.get("handedOut");
    }

    public static String of(Enum<?> roleOrPresence) {
        return TEXT.nameOf(roleOrPresence);
    }
}
