package fivefold.benchmarks;

import fivefold.engine.Engine;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.engine.builtin.BuiltInEngine;
import fivefold.engine.builtin.SharedPositions;
import fivefold.engine.builtin.SharedPositions.Problem;
import fivefold.engine.external.ExternalEngine;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Score;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.ToDoubleFunction;

/** Depth, speed and tactics. The arguments are the folder of test positions and, if wanted, a peer's command line. */
public final class EngineBenchmark {
    private static final Request ONE_SECOND = Request.UNLIMITED.withTime(Duration.ofSeconds(1));
    private static final Request ALL_POINTS = Request.UNLIMITED.withLines(Request.ALL_LINES);
    private static final int MIDDLE_GAME_PLY = 14;

    private EngineBenchmark() {}

    public static void main(String[] arguments) {
        SharedPositions shared = new SharedPositions(Path.of(arguments[0]));
        coldStart();
        List<Position> middleGames =
                shared.games().stream().map(game -> game.get(MIDDLE_GAME_PLY)).toList();
        depthAndSpeed(middleGames, 1);
        depthAndSpeed(middleGames, 2);
        allPoints(middleGames);
        stopping(middleGames);
        garbage(middleGames);
        List<Engine> engines = new ArrayList<>(List.of(new BuiltInEngine()));
        if (arguments.length > 1) {
            engines.add(
                    new ExternalEngine("peer", arguments[1], Map.of(), Path.of(System.getProperty("java.io.tmpdir"))));
        }
        for (Engine engine : engines) {
            try (EngineSession session = engine.open()) {
                solve(engine.name() + ", wins.tsv", session, shared.wins(), 100);
                solve(engine.name() + ", wins.tsv", session, shared.wins(), 1000);
                solve(engine.name() + ", only-moves.tsv", session, shared.onlyMoves(), 1000);
            }
        }
    }

    private static void coldStart() {
        Position position = SharedPositions.after(Rule.RENJU, "h8h9j10i9g9i7i8j8");
        long start = System.nanoTime();
        search(position, ALL_POINTS.withDepth(1));
        System.out.printf("cold start: a session and a value for every point in %.0f ms%n", millisSince(start));
    }

    private static void depthAndSpeed(List<Position> positions, int threads) {
        List<Evaluation> undecided = positions.stream()
                .map(position -> search(position, ONE_SECOND.withThreads(threads)))
                .filter(result -> result.lines().get(0).score() instanceof Score.Estimate)
                .toList();
        System.out.printf(
                "%d undecided middle games, 1 s, %d thread(s): depth %s; thousand nodes a second %s%n",
                undecided.size(),
                threads,
                spread(undecided, Evaluation::depth),
                spread(undecided, result -> 1.0 * result.nodes() / result.time().toMillis()));
    }

    private static void allPoints(List<Position> positions) {
        List<Evaluation> first = positions.stream()
                .map(position -> search(position, ALL_POINTS.withDepth(1)))
                .toList();
        List<Evaluation> brief = positions.stream()
                .map(position -> search(position, ALL_POINTS.withTime(Duration.ofMillis(150))))
                .toList();
        System.out.printf(
                "every point: first result in ms %s; depth in 150 ms %s%n",
                spread(first, result -> result.time().toNanos() / 1e6), spread(brief, Evaluation::depth));
    }

    private static void stopping(List<Position> positions) {
        double slowest = 0;
        for (Position position : positions) {
            long due = System.nanoTime() + Duration.ofMillis(100).toNanos();
            search(position, Request.UNLIMITED.withLines(5).withThreads(2), () -> System.nanoTime() >= due);
            slowest = Math.max(slowest, millisSince(due));
        }
        System.out.printf("stop: slowest return after %.1f ms%n", slowest);
    }

    private static void garbage(List<Position> positions) {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (EngineSession session = new BuiltInEngine().open()) {
            long before = threads.getCurrentThreadAllocatedBytes();
            long nodes = positions.stream()
                    .limit(5)
                    .mapToLong(position -> session.analyze(position, ONE_SECOND, progress -> {}, () -> false)
                            .evaluation()
                            .nodes())
                    .sum();
            System.out.printf(
                    "allocated: %.1f bytes a node%n",
                    1.0 * (threads.getCurrentThreadAllocatedBytes() - before) / nodes);
        }
    }

    private static void solve(String name, EngineSession session, List<Problem> problems, int millis) {
        int listed = 0;
        int proven = 0;
        int provenUnlisted = 0;
        for (Problem problem : problems) {
            session.forget();
            Request request = Request.UNLIMITED.withTime(Duration.ofMillis(millis));
            Candidate best = session.analyze(problem.position(), request, progress -> {}, () -> false)
                    .evaluation()
                    .lines()
                    .get(0);
            boolean isListed = problem.answers().contains(best.move());
            // A peer's wins arrive as claims.
            boolean isWin = (best.score() instanceof Score.Proven proof && proof.isWin())
                    || (best.score() instanceof Score.Claimed claim && claim.isWin());
            listed += isListed ? 1 : 0;
            proven += isWin ? 1 : 0;
            provenUnlisted += isWin && !isListed ? 1 : 0;
        }
        System.out.printf(
                "%s, %d ms: a listed move in %d of %d; a win proven or claimed in %d, %d of them by an unlisted move%n",
                name, millis, listed, problems.size(), proven, provenUnlisted);
    }

    private static Evaluation search(Position position, Request request) {
        return search(position, request, () -> false);
    }

    private static Evaluation search(Position position, Request request, BooleanSupplier stop) {
        try (EngineSession session = new BuiltInEngine().open()) {
            return session.analyze(position, request, progress -> {}, stop).evaluation();
        }
    }

    private static String spread(List<Evaluation> results, ToDoubleFunction<Evaluation> measure) {
        double[] sorted = results.stream().mapToDouble(measure).sorted().toArray();
        return String.format(
                Locale.ROOT, "%.0f (%.0f to %.0f)", sorted[sorted.length / 2], sorted[0], sorted[sorted.length - 1]);
    }

    private static double millisSince(long nanoTime) {
        return (System.nanoTime() - nanoTime) / 1e6;
    }
}
