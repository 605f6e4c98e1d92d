package fivefold.game.play;

import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.symmetry.EquivalentMoves;
import fivefold.game.text.Messages;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How far a game has come under its opening rule.
 *
 * @param ahead the stages still to come; none in free play
 * @param black who holds Black
 * @param wanted the number of fifth moves to be offered; 0 while that is not known
 * @param swaps the numbers of the moves after which the players changed colours
 */
public record OpeningPhase(List<Stage> ahead, Seat black, int wanted, List<Point> offers, List<Integer> swaps) {
    private static final Messages TEXT = Messages.of(OpeningPhase.class);

    static OpeningPhase of(OpeningRule rule) {
        return new OpeningPhase(rule.stages(), Seat.FIRST, rule == OpeningRule.RIF ? 2 : 0, List.of(), List.of());
    }

    public boolean isOver() {
        return ahead.isEmpty();
    }

    public Stage stage() {
        return isOver() ? Stage.FREE_PLAY : ahead.get(0);
    }

    public boolean awaits(Stage.Kind kind) {
        return ahead.stream().anyMatch(stage -> stage.kind() == kind);
    }

    Seat holderOf(Side side) {
        return side == Side.BLACK ? black : black.other();
    }

    Seat due(Position position) {
        return stage().actor().seat(black, position.toMove());
    }

    /** Why a move cannot be made, offered or kept now; null if it can. Renju's bans do not count here. */
    @Nullable
    String objection(Position position, Move move) {
        if (!(move instanceof Point point)) {
            return isOver() ? null : TEXT.get("refused.pass");
        }
        if (!position.isFree(point)) {
            return TEXT.get(point.isOn(position.size()) ? "refused.taken" : "refused.offBoard", point, position.size());
        }
        return switch (stage().kind()) {
            case STONE ->
                stage().zone().holds(point, position.size())
                        ? null
                        : TEXT.get("refused.zone", PlayWords.of(stage().zone()));
            case PICK -> offers.contains(point) ? null : TEXT.get("refused.notOffered", Notation.spaced(offers));
            case OFFER ->
                EquivalentMoves.in(position).of(point).stream()
                        .filter(offers::contains)
                        .findFirst()
                        .map(twin ->
                                TEXT.get(twin.equals(point) ? "refused.offered" : "refused.symmetric", point, twin))
                        .orElse(null);
            case CHOICE, COUNT -> TEXT.get("refused.noStone");
        };
    }

    /** After the turn that is due. One that the stage does not take is a {@link GameException}. */
    OpeningPhase after(Action action, Position position) {
        List<Stage> rest = isOver() ? ahead : ahead.subList(1, ahead.size());
        if (action instanceof Action.Place place) {
            String objection = objection(position, place.move());
            if (objection != null) {
                throw new GameException(objection);
            }
            return stage().kind() == Stage.Kind.OFFER
                    ? new OpeningPhase(
                            offers.size() + 1 < wanted ? ahead : rest,
                            black,
                            wanted,
                            plus(offers, (Point) place.move()),
                            swaps)
                    : new OpeningPhase(rest, black, wanted, offers, swaps);
        }
        if (action instanceof Action.Announce number && stage().kind() == Stage.Kind.COUNT) {
            if (number.count() < 1 || number.count() > stage().most()) {
                throw new GameException(TEXT.get("refused.count", stage().most()));
            }
            return new OpeningPhase(rest, black, number.count(), offers, swaps);
        }
        if (action instanceof Action.Option option && stage().options().contains(option)) {
            return choose(option, position, rest);
        }
        throw new GameException(TEXT.get("refused.notNow", action.word()));
    }

    static <T> List<T> plus(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }

    private OpeningPhase choose(Action.Option option, Position position, List<Stage> rest) {
        Seat holder = switch (option) {
            case BLACK -> due(position);
            case WHITE -> due(position).other();
            case ADD_TWO, OFFER_TEN -> black;
        };
        return new OpeningPhase(
                OpeningRule.after(option, rest),
                holder,
                option == Action.Option.OFFER_TEN ? 10 : wanted,
                offers,
                holder == black ? swaps : plus(swaps, position.stoneCount()));
    }
}
