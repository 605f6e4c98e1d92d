package fivefold.coach.review;

import static java.util.Objects.requireNonNullElse;

import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.engine.solver.Attack;
import fivefold.engine.solver.Proof;
import fivefold.engine.solver.Solver;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.rules.Threats;
import fivefold.game.study.Candidate;
import fivefold.game.study.Score;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Finds the most stubborn defence in a position that may be lost. It calls a position lost only with a proof. */
final class Defender {
    private static final long NODES_FOR_A_REPLY = 400_000;
    /** Before a move is refused, the engine gets this many times as long. */
    private static final int SECOND_LOOK = 3;

    private final EngineSession session;
    private final Solver solver;
    private final int threads;
    private final BooleanSupplier stop;

    Defender(EngineSession session, Solver solver, int threads, BooleanSupplier stop) {
        this.session = session;
        this.solver = solver;
        this.threads = threads;
        this.stop = stop;
    }

    /** For the side to move. A lost line runs down to the five. */
    Assessment defend(Position position, Duration time) {
        List<Point> unstoppable = Threats.lossInTwo(position);
        if (!unstoppable.isEmpty()) {
            return new Assessment(new Score.Proven(-2), unstoppable, 0);
        }
        Assessment searched = search(position, time);
        Point best = searched.move();
        if (best == null || searched.isWon() || isComplete(position, searched)) {
            return searched;
        }
        Assessment solved = byEveryReply(position, best);
        if (solved.isLost()) {
            return solved;
        }
        Assessment deeper = search(position, time.multipliedBy(SECOND_LOOK));
        return deeper.isWon() || isComplete(position, deeper) ? deeper : solved;
    }

    /** The longest of the solver's wins, or the first reply against which it finds none. */
    private Assessment byEveryReply(Position position, Point likeliest) {
        Assessment longest = null;
        for (Point reply : Stream.concat(Stream.of(likeliest), position.freePoints().stream())
                .distinct()
                .toList()) {
            if (Threats.isAllowed(position, position.toMove(), reply)) {
                Position next = position.play(reply);
                Proof proof =
                        solver.solve(next, Attack.VCT, NODES_FOR_A_REPLY, stop).proof();
                Stopping.throwIfAsked(stop);
                if (proof == null) {
                    return new Assessment(Assessment.EVEN, List.of(reply), 0);
                }
                Assessment lost = Assessment.won(proof.line()).reachedBy(reply);
                longest = longest == null || lost.score().compareTo(longest.score()) > 0 ? lost : longest;
            }
        }
        return requireNonNullElse(longest, new Assessment(Assessment.EVEN, List.of(), 0));
    }

    /** A proven loss may come without a line that shows it. */
    private static boolean isComplete(Position position, Assessment outlook) {
        return outlook.isLost() && position.play(outlook.moves()).outcome() != null;
    }

    private Assessment search(Position position, Duration time) {
        Candidate best = session.analyze(
                        position, Request.UNLIMITED.withTime(time).withThreads(threads), progress -> {}, stop)
                .evaluation()
                .best();
        Stopping.throwIfAsked(stop);
        return best == null ? new Assessment(Assessment.EVEN, List.of(), 0) : Assessment.of(best);
    }
}
