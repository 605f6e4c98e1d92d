package fivefold.coach.review;

import fivefold.engine.Engine;
import fivefold.engine.EngineException;
import fivefold.engine.EngineSession;
import fivefold.engine.claims.ConfirmingSession;
import fivefold.engine.solver.Attack;
import fivefold.engine.solver.Proof;
import fivefold.engine.solver.Solver;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.study.Grade;
import fivefold.game.study.Judgement;
import fivefold.study.review.ReviewedGame;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Judges single moves with one engine, on the calling thread. A stop ends any question with a
 * {@link CancellationException}, and a failing engine with an {@link EngineException}.
 */
public final class Judge implements AutoCloseable {
    /** Further on, a line that is no proof is little more than a guess. */
    private static final int MOVES_OF_AN_ESTIMATE = 8;

    private static final long NODES_FOR_A_WIN = 400_000;

    private final String engine;
    private final EngineSession session;
    private final BooleanSupplier stop;
    private final Solver solver = new Solver();
    private final PositionAssessor outlooks;
    private final Defender defender;
    private final int threads;

    public Judge(Engine engine, int threads, BooleanSupplier stop) {
        this.engine = engine.name();
        this.session = new ConfirmingSession(engine.open());
        this.stop = stop;
        this.threads = threads;
        this.outlooks = new PositionAssessor(session, solver, threads, stop);
        this.defender = new Defender(session, solver, threads, stop);
    }

    /** Judges a move against the best one of an earlier judgement, with so much time for each search. */
    public Judgement retry(Position position, Point move, Judgement earlier, Duration time) {
        Assessment best = new Assessment(
                earlier.best().score(), earlier.best().moves(), earlier.effort().depth());
        return against(position, move, best, time);
    }

    /** Judges a move against the best one. */
    public Judgement grade(Position position, Point move, Duration time) {
        Comparison comparison = weighed(position, move, new Comparer(outlooks, position, move, time).withBest());
        return judgement(position, move, comparison, comparison.grade(), effort(time, time, comparison, false));
    }

    /** Judges a move against another one, and not against the best. */
    public Judgement compare(Position position, Point move, Point rival, Duration time) {
        return against(position, move, new Assessment(Assessment.EVEN, List.of(rival), 0), time);
    }

    /** The most stubborn defence of the side to move. If that is proven lost, the line runs down to the five. */
    public Judgement.Line defend(Position position, Duration time) {
        Assessment outlook = defender.defend(position, time);
        return new Judgement.Line(outlook.score(), outlook.moves());
    }

    /** The best line of the side to move, in a game that goes on. */
    public Judgement.Line assess(Position position, Duration time) {
        Assessment outlook = outlooks.of(position, time);
        return new Judgement.Line(outlook.score(), outlook.moves());
    }

    /** The solver's win for the side to move, down to the five; empty if it finds none. */
    public List<Move> winByThreats(Position position) {
        Proof proof = solver.solve(position, Attack.VCT, NODES_FOR_A_WIN, stop).proof();
        if (stop.getAsBoolean()) {
            throw new CancellationException();
        }
        return proof == null ? List.of() : proof.line();
    }

    /** A provisional judgement of one ply, with {@code searchTime} for each search. */
    Judgement judge(ReviewedGame game, int ply, Duration timeAMove, Duration searchTime) {
        Comparer comparer = new Comparer(outlooks, game.before(ply), game.move(ply), searchTime);
        Comparison comparison =
                game.isGraded(ply) ? weighed(game.before(ply), game.move(ply), comparer.withBest()) : comparer.alone();
        Grade grade = game.isGraded(ply) ? comparison.grade() : null;
        return judgement(
                game.before(ply), game.move(ply), comparison, grade, effort(timeAMove, searchTime, comparison, true));
    }

    /** Takes over what an earlier review has proven of a position. */
    void recall(Position position, Judgement judgement) {
        if (judgement.grade() != null && judgement.best().moves().stream().allMatch(position::isFree)) {
            outlooks.learn(
                    position,
                    new Assessment(judgement.best().score(), judgement.best().moves(), 0));
        }
    }

    /** Takes what a deeper analysis or the prover has found over what its own searches would. */
    void adopt(Position position, Assessment deeper) {
        outlooks.adopt(position, deeper);
    }

    LossProver lossProver() {
        return new LossProver(threads, stop);
    }

    OfferScorer offerScorer(Duration time) {
        return new OfferScorer(outlooks, time);
    }

    String engine() {
        return engine;
    }

    @Override
    public void close() {
        session.close();
    }

    private Judgement against(Position position, Point move, Assessment rival, Duration time) {
        Comparison comparison = weighed(position, move, new Comparer(outlooks, position, move, time).against(rival));
        return judgement(position, move, comparison, comparison.grade(), effort(time, time, comparison, false));
    }

    private Comparison weighed(Position position, Move move, Comparison comparison) {
        return new Resistance(solver, stop, position, move).weigh(comparison);
    }

    private Judgement judgement(
            Position position, Move move, Comparison comparison, @Nullable Grade grade, Judgement.Effort effort) {
        Assessment best = comparison.best();
        Assessment played = comparison.played();
        boolean fault = grade != null && grade.isFault();
        List<Point> better = fault ? shown(best) : firstOf(best, move, played);
        List<Point> reply = fault
                ? shown(played).stream().skip(move instanceof Point ? 1 : 0).toList()
                : List.of();
        Explainer.Explanation lines = new Explainer.Explanation(null, better, reply);
        if (fault) {
            lines = new Explainer(solver, stop, position, move).explain(comparison, lines);
        }
        return new Judgement(
                grade,
                fault && comparison.isLosing(),
                new Judgement.Line(best.score(), lines.better()),
                new Judgement.Line(played.score(), lines.refutation()),
                lines.reason(),
                effort);
    }

    /** Only a fault needs its lines. A pass has no point to name. */
    private static List<Point> firstOf(Assessment best, Move move, Assessment played) {
        boolean passed = best.equals(played) && !(move instanceof Point);
        return best.moves().stream().limit(passed ? 0 : 1).toList();
    }

    private static List<Point> shown(Assessment outlook) {
        return outlook.moves().stream()
                .limit(outlook.isProven() ? Long.MAX_VALUE : MOVES_OF_AN_ESTIMATE)
                .toList();
    }

    private Judgement.Effort effort(
            Duration timeAMove, Duration searchTime, Comparison comparison, boolean provisional) {
        int depth = comparison.played().isProven()
                ? comparison.best().depth()
                : comparison.played().depth();
        return new Judgement.Effort(engine, timeAMove, searchTime, depth, provisional);
    }
}
