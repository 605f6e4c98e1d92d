package fivefold.game.play;

import fivefold.game.Foul;
import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Outcome;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Side;
import fivefold.game.text.Messages;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game at one moment. This is the one state machine of play: every change gives a new value, and whatever the rules do
 * not allow is a {@link GameException}. It reads no clock; whoever runs it says how much time has passed.
 *
 * @param thinking the time used so far on the turn that is due
 * @param proposal a wish that the other player has yet to answer
 */
public record Game(
        Terms terms,
        List<Turn> turns,
        Position position,
        OpeningPhase openingPhase,
        Duration thinking,
        @Nullable Proposal proposal,
        @Nullable Ending ending) {
    private static final Messages TEXT = Messages.of(Game.class);

    /** A move or a choice that was made. */
    public record Turn(Seat seat, Stage.Kind kind, Action action, Duration time) {}

    /** A wish, and whose it is. */
    public record Proposal(Seat by, Action.Wish wish) {}

    public static Game of(Terms terms) {
        Position position = terms.start().play(terms.prelude());
        return new Game(
                terms, List.of(), position, OpeningPhase.of(terms.opening()), Duration.ZERO, null, endingOf(position));
    }

    public boolean isOver() {
        return ending != null;
    }

    public Stage stage() {
        return openingPhase.stage();
    }

    /** Who has to act, and whose clock runs. */
    public Seat due() {
        return openingPhase.due(position);
    }

    public Seat holderOf(Side side) {
        return openingPhase.holderOf(side);
    }

    public Side colourOf(Seat seat) {
        return seat == openingPhase.black() ? Side.BLACK : Side.WHITE;
    }

    /** From the start, with the prelude. */
    public List<Move> moves() {
        Stream<Move> played = turns.stream()
                .filter(turn -> turn.kind().putsStoneDown())
                .map(turn -> ((Action.Place) turn.action()).move());
        return Stream.concat(terms.prelude().stream(), played).toList();
    }

    /** Whether the point can be played, offered or kept now, be it forbidden or not. */
    public boolean takes(Point point) {
        return !isOver() && openingPhase.objection(position, point) == null;
    }

    /** The ban by which the move would lose the game, or null. */
    public @Nullable Foul foulAt(Move move) {
        return move instanceof Point point && position.rule().restricts(position.toMove()) && takes(point)
                ? position.foulAt(point)
                : null;
    }

    /** What a player's clock shows. Without a time control that is the time used. */
    public Duration clockOf(Seat seat) {
        TimeControl control = terms.clock();
        Duration used = seat == due() ? thinking : Duration.ZERO;
        for (int index = 0; index < turns.size() && !control.perMove(); index++) {
            Seat next = index + 1 < turns.size() ? turns.get(index + 1).seat() : due();
            if (turns.get(index).seat() == seat) {
                used = used.plus(turns.get(index).time()).minus(next == seat ? Duration.ZERO : control.increment());
            }
        }
        return control.isTimed() ? control.time().minus(used) : used;
    }

    /** After time has passed, which may lose the game for the player who is due. */
    public Game spend(Duration time) {
        if (isOver()) {
            return this;
        }
        Duration left = clockOf(due());
        boolean late = terms.clock().isTimed() && time.compareTo(left) >= 0;
        Game later = new Game(terms, turns, position, openingPhase, thinking.plus(late ? left : time), proposal, null);
        return late ? later.lostBy(due(), Ending.Cause.TIME) : later;
    }

    public Game after(Seat seat, Action action) {
        if (action instanceof Action.Wish wish) {
            return wish(seat, wish);
        }
        if (action instanceof Action.Saying saying && saying != Action.Saying.RESIGN) {
            return answer(seat, saying);
        }
        require(!isOver(), "refused.over");
        if (action == Action.Saying.RESIGN) {
            return lostBy(seat, Ending.Cause.RESIGNATION);
        }
        require(seat == due(), "refused.turn");
        return takeTurn(action);
    }

    public boolean canTakeBack(Seat seat) {
        return (ending != null && ending.cause().isOffTheBoard())
                || turns.stream().anyMatch(turn -> turn.seat() == seat);
    }

    /**
     * Just before this player's last turn, with the clocks as they were when that began. A resignation, an agreed draw or
     * a loss on time is taken back by itself.
     */
    public Game takenBack(Seat seat) {
        require(canTakeBack(seat), "refused.nothingBack");
        int kept = turns.size();
        if (ending == null || !ending.cause().isOffTheBoard()) {
            do {
                kept--;
            } while (turns.get(kept).seat() != seat);
        }
        Game game = of(terms);
        for (Turn turn : turns.subList(0, kept)) {
            game = game.spend(turn.time()).takeTurn(turn.action());
        }
        return game;
    }

    public Game ended(Ending how) {
        return new Game(terms, turns, position, openingPhase, thinking, null, how);
    }

    /** A draw that a player offers stays open while that player moves. Any other turn ends a proposal. */
    private Game takeTurn(Action action) {
        OpeningPhase next = openingPhase.after(action, position);
        Turn turn = new Turn(due(), stage().kind(), action, thinking);
        Position board = turn.kind().putsStoneDown() ? position.play(((Action.Place) action).move()) : position;
        Action pass = new Action.Place(Move.PASS);
        boolean bothPassed = action.equals(pass)
                && !turns.isEmpty()
                && turns.get(turns.size() - 1).action().equals(pass);
        Ending end = bothPassed ? new Ending(Result.DRAW, Ending.Cause.PASSES) : endingOf(board);
        boolean open = end == null && new Proposal(due(), Action.Wish.DRAW).equals(proposal);
        return new Game(terms, OpeningPhase.plus(turns, turn), board, next, Duration.ZERO, open ? proposal : null, end);
    }

    private Game wish(Seat seat, Action.Wish wish) {
        if (new Proposal(seat.other(), wish).equals(proposal) && wish != Action.Wish.UNDO) {
            return answer(seat, Action.Saying.ACCEPT);
        }
        require(proposal == null, "refused.pending");
        switch (wish) {
            case UNDO -> require(canTakeBack(seat), "refused.nothingBack");
            case DRAW -> require(!isOver(), "refused.over");
            case REMATCH -> require(isOver(), "refused.notOver");
        }
        return proposing(new Proposal(seat, wish));
    }

    private Game answer(Seat seat, Action.Saying answer) {
        if (proposal == null || (proposal.by() == seat) != (answer == Action.Saying.WITHDRAW)) {
            throw new GameException(TEXT.get("refused.noProposal"));
        }
        if (answer != Action.Saying.ACCEPT) {
            return proposing(null);
        }
        return switch (proposal.wish()) {
            case UNDO -> takenBack(proposal.by());
            case DRAW -> ended(new Ending(Result.DRAW, Ending.Cause.AGREEMENT));
            case REMATCH -> of(terms.reversed());
        };
    }

    private Game proposing(@Nullable Proposal other) {
        return new Game(terms, turns, position, openingPhase, thinking, other, ending);
    }

    private Game lostBy(Seat seat, Ending.Cause cause) {
        return ended(new Ending(Result.wonBy(colourOf(seat.other())), cause));
    }

    private static @Nullable Ending endingOf(Position position) {
        Outcome outcome = position.outcome();
        return outcome == null ? null : new Ending(outcome.result(), Ending.Cause.BOARD);
    }

    private static void require(boolean condition, String refusal) {
        if (!condition) {
            throw new GameException(TEXT.get(refusal));
        }
    }
}
