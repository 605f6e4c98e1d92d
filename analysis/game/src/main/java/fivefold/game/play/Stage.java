package fivefold.game.play;

import fivefold.game.Side;
import java.util.List;
import java.util.stream.Stream;

/**
 * One thing that is due in a game.
 *
 * @param options of a choice
 * @param most the largest number that may be announced
 */
public record Stage(Kind kind, Actor actor, Zone zone, List<Action.Option> options, int most) {
    /** Every turn after the opening. */
    static final Stage FREE_PLAY = stone(Actor.MOVER, Zone.ANYWHERE);

    static final Stage OFFER = new Stage(Kind.OFFER, Actor.MOVER, Zone.ANYWHERE, List.of(), 0);
    static final Stage PICK = new Stage(Kind.PICK, Actor.WAITER, Zone.ANYWHERE, List.of(), 0);

    /** What the player has to do. */
    public enum Kind {
        STONE,
        CHOICE,
        COUNT,
        OFFER,
        PICK;

        public boolean putsStoneDown() {
            return this == STONE || this == PICK;
        }
    }

    /** Who has to do it: a seat, or whoever holds the colour to move, or the other one. */
    enum Actor {
        FIRST,
        SECOND,
        MOVER,
        WAITER;

        Seat seat(Seat black, Side toMove) {
            return switch (this) {
                case FIRST -> Seat.FIRST;
                case SECOND -> Seat.SECOND;
                case MOVER -> toMove == Side.BLACK ? black : black.other();
                case WAITER -> toMove == Side.BLACK ? black.other() : black;
            };
        }
    }

    static Stage stone(Actor actor, Zone zone) {
        return new Stage(Kind.STONE, actor, zone, List.of(), 0);
    }

    /** A choice of colour, or of one of the further options. */
    static Stage colour(Actor actor, Action.Option... further) {
        List<Action.Option> options = Stream.concat(
                        Stream.of(Action.Option.BLACK, Action.Option.WHITE), Stream.of(further))
                .toList();
        return new Stage(Kind.CHOICE, actor, Zone.ANYWHERE, options, 0);
    }

    static Stage count(Actor actor, int most) {
        return new Stage(Kind.COUNT, actor, Zone.ANYWHERE, List.of(), most);
    }
}
