package fivefold.prover.search;

import fivefold.engine.Engine;
import fivefold.engine.Request;
import fivefold.engine.builtin.BuiltInEngine;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Score;
import fivefold.prover.jobs.SessionPool;
import java.time.Duration;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Asks engines for the attacker's moves. Whatever they say only steers the search. Any thread may ask. */
final class Guesser implements AutoCloseable {
    /** Another program is asked only for choices that are worth so many thousand nodes, and gets this time for each. */
    private static final double LEAST_EFFORT_OF_GUIDE = 10;

    private static final Duration TIME_A_UNIT = Duration.ofMillis(4);

    private final SessionPool own = new SessionPool(new BuiltInEngine());
    private final @Nullable SessionPool guide;

    Guesser(Engine guide) {
        this.guide = guide.id().equals(Engine.DEFAULT_ID) ? null : new SessionPool(guide);
    }

    /** The best move that is not excluded, after a search of so many thousand nodes. */
    Guess best(Position position, Set<Point> excluded, double effort, BooleanSupplier stop) {
        if (guide != null && excluded.isEmpty() && effort >= LEAST_EFFORT_OF_GUIDE) {
            Candidate best = guide.analyze(
                            position, Request.UNLIMITED.withTime(TIME_A_UNIT.multipliedBy((long) effort)), stop)
                    .best();
            if (best != null && best.isScored() && position.play(best.move()).outcome() == null) {
                return guessOf(best, effort);
            }
        }
        Request request = Request.UNLIMITED
                .withNodes((long) (effort * Costs.NODES_A_UNIT))
                .withExcluded(excluded);
        Evaluation evaluation = own.analyze(position, request, stop);
        double work = evaluation.nodes() / Costs.NODES_A_UNIT;
        Candidate best = evaluation.best();
        if (best == null) {
            return new Guess(null, Costs.NEVER, 0, work);
        }
        // A search that is as deep as the board has room prunes nothing.
        boolean exact = evaluation.depth() >= position.size() * position.size() - position.stoneCount();
        boolean hopeless = best.score() instanceof Score.Proven proven ? !proven.isWin() : exact;
        return hopeless ? new Guess(null, Costs.NEVER, best.score().winRate(), work) : guessOf(best, work);
    }

    @Override
    public void close() {
        own.close();
        if (guide != null) {
            guide.close();
        }
    }

    private static Guess guessOf(Candidate best, double work) {
        Score score = best.score();
        double certainty = score instanceof Score.Claimed claim && claim.isWin() ? 1 : score.winRate();
        return new Guess(best.move(), Costs.of(certainty), score.winRate(), work);
    }
}
