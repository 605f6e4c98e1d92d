package fivefold.engine.match;

import fivefold.engine.EngineException;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.engine.external.EngineFault;
import fivefold.game.Outcome;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Side;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.text.Messages;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Runs one game, and trusts neither player with the rules or the clock. */
final class MatchReferee {
    private static final Messages TEXT = Messages.of(MatchReferee.class);

    private final MatchOpening opening;
    private final Seat black;
    private final Seat white;
    private final Duration margin;
    private final List<Evaluation> searches = new ArrayList<>();
    private Position position;

    /** A contestant at the board. */
    record Seat(Contestant contestant, EngineSession session) {}

    MatchReferee(MatchOpening opening, Seat black, Seat white, Duration margin) {
        this.opening = opening;
        this.black = black;
        this.white = white;
        this.margin = margin;
        position = opening.position();
    }

    /** Plays to the end. Calling it off throws a {@link CancellationException}. */
    MatchGame play(BooleanSupplier calledOff) {
        black.session().forget();
        white.session().forget();
        while (true) {
            Outcome outcome = position.outcome();
            if (outcome != null) {
                MatchEnding won = outcome.foul() == null ? MatchEnding.FIVE : MatchEnding.FORBIDDEN_MOVE;
                return game(outcome.result(), outcome.result() == Result.DRAW ? MatchEnding.FULL_BOARD : won, "");
            }
            MatchGame cutShort = takeTurn(position.toMove() == Side.BLACK ? black : white, calledOff);
            if (calledOff.getAsBoolean()) {
                throw new CancellationException();
            }
            if (cutShort != null) {
                return cutShort;
            }
        }
    }

    /** Returns the game if it ends without a move. */
    private @Nullable MatchGame takeTurn(Seat seat, BooleanSupplier calledOff) {
        String name = seat.contestant().name();
        Request request = seat.contestant().request();
        Evaluation search;
        try {
            search = seat.session()
                    .analyze(position, request, progress -> {}, calledOff)
                    .evaluation();
        } catch (EngineFault fault) {
            return judge(fault, name);
        } catch (EngineException failure) {
            return forfeit(MatchEnding.CRASH, String.valueOf(failure.getMessage()));
        }
        Duration limit = request.time();
        if (limit != null && search.time().compareTo(limit.plus(margin)) > 0) {
            return forfeit(
                    MatchEnding.TIME, TEXT.get("late", name, search.time().toMillis(), limit.toMillis()));
        }
        Candidate best = search.best();
        if (best == null
                && position.toMove() == Side.BLACK
                && position.forbiddenPoints().equals(position.freePoints())) {
            return game(Result.DRAW, MatchEnding.FULL_BOARD, TEXT.get("allForbidden"));
        }
        if (best == null || !position.isFree(best.move())) {
            return forfeit(
                    MatchEnding.ILLEGAL_MOVE,
                    best == null ? TEXT.get("noMove", name) : TEXT.get("illegal", name, best.move()));
        }
        record(search.limitedTo(1));
        return null;
    }

    private @Nullable MatchGame judge(EngineFault fault, String name) {
        Point forbidden = fault.forbiddenMove();
        if (forbidden != null) {
            record(new Evaluation(name, 0, 0, Duration.ZERO, List.of(Candidate.unscored(forbidden))));
            return null;
        }
        MatchEnding ending = switch (fault.kind()) {
            case FAILED -> MatchEnding.CRASH;
            case LATE -> MatchEnding.TIME;
            case ILLEGAL_MOVE -> MatchEnding.ILLEGAL_MOVE;
        };
        return forfeit(ending, String.valueOf(fault.getMessage()));
    }

    private void record(Evaluation search) {
        searches.add(search);
        position = position.play(search.lines().get(0).move());
    }

    private MatchGame forfeit(MatchEnding ending, String remark) {
        return game(Result.wonBy(position.toMove().opponent()), ending, remark);
    }

    private MatchGame game(Result result, MatchEnding ending, String remark) {
        return new MatchGame(
                opening, black.contestant().name(), white.contestant().name(), searches, result, ending, remark);
    }
}
