package fivefold.game.play;

import fivefold.game.Move;
import fivefold.game.notation.Notation;
import fivefold.game.text.Ids;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Anything that a player can do. Each has one word, which the terminal, the record and the LAN share. */
public sealed interface Action {
    /** Plays a move, offers a fifth move or keeps one, whichever is due. */
    record Place(Move move) implements Action {}

    /** Names the number of fifth moves to be offered. */
    record Announce(int count) implements Action {}

    /** What an opening rule may let a player choose. */
    enum Option implements Action {
        BLACK,
        WHITE,
        ADD_TWO,
        OFFER_TEN
    }

    /** What takes the other player's consent. */
    enum Wish implements Action {
        UNDO,
        DRAW,
        REMATCH
    }

    /** What may be said at any time. */
    enum Saying implements Action {
        RESIGN,
        ACCEPT,
        DECLINE,
        WITHDRAW
    }

    default String word() {
        if (this instanceof Place place) {
            return place.move().toString();
        }
        return this instanceof Announce announce ? Integer.toString(announce.count()) : Ids.of((Enum<?>) this);
    }

    /** A word that is no action is refused as a move would be, with a {@link GameException}. */
    static Action parse(String word) {
        String plain = word.strip();
        if (plain.matches("\\d{1,3}")) {
            return new Announce(Integer.parseInt(plain));
        }
        return Stream.<@Nullable Action>of(
                        Ids.find(Option.class, plain), Ids.find(Wish.class, plain), Ids.find(Saying.class, plain))
                .flatMap(Stream::ofNullable)
                .findFirst()
                .orElseGet(() -> new Place(Notation.parseMove(plain)));
    }
}
