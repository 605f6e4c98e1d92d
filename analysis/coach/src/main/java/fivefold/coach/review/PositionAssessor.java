package fivefold.coach.review;

import static java.util.Objects.requireNonNull;

import fivefold.engine.Analysis;
import fivefold.engine.EngineException;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.engine.external.EngineFault;
import fivefold.engine.solver.Attack;
import fivefold.engine.solver.Proof;
import fivefold.engine.solver.Solver;
import fivefold.game.Outcome;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.rules.Threats;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Score;
import fivefold.game.text.Messages;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Tells how positions stand, asking the rules, the solver and the engine in turn, and remembers the answers. A stop
 * ends any question with a {@link CancellationException}.
 */
final class PositionAssessor {
    private static final Messages TEXT = Messages.of(PositionAssessor.class);
    private static final long NODES_FOR_FOURS = 3_000;

    /** From this win rate on, it is worth asking the solver for a proof. */
    private static final double PROMISING = 0.6;

    /** Below this time, the engine finds as much as the solver would. */
    private static final Duration SOLVER_WORTHWHILE = Duration.ofMillis(150);

    /** Engines make an obvious move without a word, and it is then scored by where it leads. */
    private static final int MOST_UNSCORED = 4;

    /** An engine keeps some of its time in reserve, and with less than this may move without searching at all. */
    private static final Duration ENOUGH_TO_SCORE = Duration.ofMillis(120);

    /** {@code time} is null for a deeper analysis, which no search of a review is to replace. */
    private record Known(Assessment outlook, @Nullable Duration time) {
        boolean isFinal() {
            return outlook.isProven() || time == null;
        }

        boolean serves(Duration wanted) {
            return isFinal() || requireNonNull(time).compareTo(wanted) >= 0;
        }
    }

    private final EngineSession session;
    private final Solver solver;
    private final int threads;
    private final BooleanSupplier stop;
    private final Map<Position, Known> known = new HashMap<>();
    private boolean canExclude = true;

    PositionAssessor(EngineSession session, Solver solver, int threads, BooleanSupplier stop) {
        this.session = session;
        this.solver = solver;
        this.threads = threads;
        this.stop = stop;
    }

    /** A position in which the game goes on, after a search of at least this time. */
    Assessment of(Position position, Duration time) {
        Known earlier = known.get(position);
        if (earlier != null && earlier.serves(time)) {
            return earlier.outlook;
        }
        Assessment outlook = find(position, Request.UNLIMITED.withTime(time), time);
        known.put(position, new Known(outlook, time));
        return outlook;
    }

    /** The same at a given depth, or as near to it as twice the time allows. */
    Assessment atDepth(Position position, int depth, Duration time) {
        Known earlier = known.get(position);
        if (earlier != null && (earlier.isFinal() || earlier.outlook.depth() == depth)) {
            return earlier.outlook;
        }
        Request request = Request.UNLIMITED.withTime(time.multipliedBy(2)).withDepth(Math.max(1, depth));
        Assessment outlook = find(position, request, time);
        learn(position, outlook);
        return outlook;
    }

    /** The best of the other moves; null if there is none, or if the engine cannot leave moves out. */
    @Nullable
    Assessment without(Position position, Set<Point> excluded, Duration time) {
        try {
            Assessment rest = canExclude
                    ? search(position, Request.UNLIMITED.withTime(time).withExcluded(excluded))
                    : null;
            return rest == null || rest.move() == null ? null : rest;
        } catch (EngineFault failure) {
            throw failure;
        } catch (EngineException unable) {
            canExclude = false;
            return null;
        }
    }

    /** Keeps a proof that was found from elsewhere. An estimate or a claim is ignored. */
    void learn(Position position, Assessment outlook) {
        Known earlier = known.get(position);
        if (outlook.isProven() && (earlier == null || !earlier.outlook.isProven())) {
            known.put(position, new Known(outlook, Duration.ZERO));
        }
    }

    /** Takes the best line of a deeper analysis, for the position and for the one that its first move leads to. */
    void adopt(Position position, Assessment deeper) {
        known.put(position, new Known(deeper, null));
        List<Point> line = deeper.moves();
        if (line.size() > 1 && deeper.score() instanceof Score.Estimate) {
            Assessment reply =
                    new Assessment(deeper.score().negated(), line.subList(1, line.size()), deeper.depth() - 1);
            known.putIfAbsent(position.play(line.get(0)), new Known(reply, null));
        }
    }

    private Assessment find(Position position, Request request, Duration time) {
        Assessment certain = solved(position, Attack.VCF, NODES_FOR_FOURS, stop);
        certain = certain != null ? certain : unstoppableFour(position);
        if (certain != null) {
            return certain;
        }
        Assessment searched = search(position, request);
        // The solver may win with another move than the one that is claimed to.
        boolean worthwhile = searched.isClaimedWon() || time.compareTo(SOLVER_WORTHWHILE) >= 0;
        if (searched.isProven() || searched.score().winRate() < PROMISING || !worthwhile) {
            return searched;
        }
        long deadline = System.nanoTime() + time.toNanos() / 2;
        BooleanSupplier late = () -> stop.getAsBoolean() || System.nanoTime() - deadline > 0;
        return Objects.requireNonNullElse(solved(position, Attack.VCT, Long.MAX_VALUE, late), searched);
    }

    private @Nullable Assessment solved(Position position, Attack kind, long nodes, BooleanSupplier limit) {
        Proof proof = solver.solve(position, kind, nodes, limit).proof();
        Stopping.throwIfAsked(stop);
        return proof == null ? null : Assessment.won(proof.line());
    }

    private static @Nullable Assessment unstoppableFour(Position position) {
        List<Point> loss = Threats.lossInTwo(position);
        return loss.isEmpty() ? null : new Assessment(new Score.Proven(-2), loss, 0);
    }

    private Assessment search(Position position, Request request) {
        return search(position, request, MOST_UNSCORED);
    }

    /** A proof ends the search, since how short it can be made is of no account here. */
    private Assessment search(Position position, Request request, int unscoredAllowed) {
        AtomicBoolean proven = new AtomicBoolean();
        Consumer<Analysis> watch = analysis -> proven.set(isProof(analysis.evaluation()));
        Evaluation found = session.analyze(
                        position, request.withThreads(threads), watch, () -> proven.get() || stop.getAsBoolean())
                .evaluation();
        Stopping.throwIfAsked(stop);
        Candidate best = found.best();
        if (best == null || best.isScored()) {
            return best == null ? new Assessment(Assessment.EVEN, List.of(), 0) : Assessment.of(best);
        }
        Duration time = request.time();
        if (time != null && time.compareTo(ENOUGH_TO_SCORE) < 0) {
            return search(position, request.withTime(ENOUGH_TO_SCORE), unscoredAllowed);
        }
        if (unscoredAllowed == 0) {
            throw new EngineException(TEXT.get("noScores", found.engine()));
        }
        Position next = position.play(best.move());
        Outcome end = next.outcome();
        return end != null
                ? Assessment.ending(position.toMove(), best.move(), end)
                : search(next, request.withExcluded(Set.of()), unscoredAllowed - 1)
                        .reachedBy(best.move());
    }

    private static boolean isProof(Evaluation evaluation) {
        Candidate best = evaluation.best();
        return best != null && best.score() instanceof Score.Proven;
    }
}
