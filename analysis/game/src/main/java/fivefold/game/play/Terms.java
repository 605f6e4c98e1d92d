package fivefold.game.play;

import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.text.Messages;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that is agreed before a game. An opening rule that does not fit the board is a {@link GameException}.
 *
 * @param prelude the moves that lead from {@code start} to where the players take over
 * @param teaching whether the computer stops after a bad move
 */
public record Terms(
        Position start,
        List<Move> prelude,
        OpeningRule opening,
        TimeControl clock,
        Player first,
        Player second,
        boolean teaching) {
    private static final Messages TEXT = Messages.of(Terms.class);

    public Terms {
        prelude = List.copyOf(prelude);
        if (opening != OpeningRule.FREE && start.size() < OpeningRule.SMALLEST_BOARD) {
            throw new GameException(TEXT.get("terms.small", OpeningRule.SMALLEST_BOARD));
        }
        if (opening != OpeningRule.FREE
                && !(prelude.isEmpty() && start.equals(Position.empty(start.rule(), start.size())))) {
            throw new GameException(TEXT.get("terms.notEmpty"));
        }
    }

    public Player player(Seat seat) {
        return seat == Seat.FIRST ? first : second;
    }

    /** The first seat whose player has this name, or null. */
    public @Nullable Seat seatOf(String name) {
        return Stream.of(Seat.values())
                .filter(seat -> player(seat).name().equals(name))
                .findFirst()
                .orElse(null);
    }

    public List<Seat> humans() {
        return Stream.of(Seat.values()).filter(seat -> player(seat).isHuman()).toList();
    }

    public Terms between(Player newFirst, Player newSecond) {
        return new Terms(start, prelude, opening, clock, newFirst, newSecond, teaching);
    }

    /** For a rematch. */
    public Terms reversed() {
        return between(second, first);
    }
}
