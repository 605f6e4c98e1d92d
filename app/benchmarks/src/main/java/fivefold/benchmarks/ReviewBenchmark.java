package fivefold.benchmarks;

import fivefold.coach.review.Judge;
import fivefold.coach.review.Reviewer;
import fivefold.engine.Analysis;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.engine.builtin.BuiltInEngine;
import fivefold.engine.external.ExternalEngine;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.rules.Threats;
import fivefold.game.study.Candidate;
import fivefold.game.study.Chapter;
import fivefold.game.study.Grade;
import fivefold.game.study.Judgement;
import fivefold.game.study.Score;
import fivefold.study.review.ReviewWords;
import fivefold.study.review.ReviewedGame;
import fivefold.study.review.Thresholds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Measures the review against another engine. The arguments are a table of games, that engine's command line, a file
 * that keeps its answers from run to run, and how many of the games to review (0 only fills the file).
 */
public final class ReviewBenchmark {
    private static final long NODES = 1_500_000;
    private static final double HARMLESS = 0.03;

    private final EngineSession reference;
    private final Path cache;
    private final Map<String, String> answers = new HashMap<>();

    private record Opinion(Point move, double winRate) {}

    private record Verdict(Judgement ours, double theirLoss) {}

    private ReviewBenchmark(EngineSession reference, Path cache) throws IOException {
        this.reference = reference;
        this.cache = cache;
        for (String row : Files.exists(cache) ? Files.readAllLines(cache) : List.<String>of()) {
            answers.put(row.split("\t", -1)[0], row.split("\t", -1)[1]);
        }
    }

    public static void main(String[] arguments) throws IOException {
        Path cache = Path.of(arguments[2]).toAbsolutePath();
        List<Verdict> verdicts = new ArrayList<>();
        List<String> rows =
                Files.readAllLines(Path.of(arguments[0])).stream().skip(1).toList();
        try (EngineSession session =
                new ExternalEngine("reference", arguments[1], Map.of(), cache.resolveSibling("")).open()) {
            ReviewBenchmark judge = new ReviewBenchmark(session, cache);
            for (int index = 0; index < rows.size(); index++) {
                String[] cells = rows.get(index).split("\t", -1);
                Position start = Position.empty(Rule.valueOf(cells[0].toUpperCase(Locale.ROOT)), Position.DEFAULT_SIZE);
                ReviewedGame game = ReviewedGame.of(Chapter.ofLine(start, Notation.parseMoves(cells[1])));
                double[] losses = new double[game.length() + 1];
                for (int ply = game.length(); ply > 0; ply--) {
                    losses[ply] = judge.loss(game.before(ply), game.move(ply));
                }
                if (index < Integer.parseInt(arguments[3])) {
                    verdicts.addAll(review(index + 1, game, losses));
                }
            }
        }
        share(
                "Moves that lose 30 points, flagged",
                verdicts,
                verdict -> verdict.theirLoss >= 0.3,
                verdict -> verdict.ours.isFault());
        // In a lost position a fault is a move that loses sooner, which no win rate shows.
        Predicate<Verdict> lost =
                verdict -> Thresholds.isHopeless(verdict.ours.best().score());
        Predicate<Verdict> harmless = verdict -> verdict.theirLoss < HARMLESS;
        for (Grade grade : List.of(Grade.BLUNDER, Grade.MISTAKE, Grade.MISSED_WIN, Grade.INACCURACY)) {
            share(
                    grade + " outside lost positions that lose under 3",
                    verdicts,
                    lost.negate().and(verdict -> verdict.ours.grade() == grade),
                    harmless);
        }
        share(
                "Faults in lost positions that lose under 3",
                verdicts,
                lost.and(verdict -> verdict.ours.isFault()),
                harmless);
    }

    private static List<Verdict> review(int number, ReviewedGame game, double[] losses) {
        long started = System.nanoTime();
        try (Judge judge = new Judge(new BuiltInEngine(), Reviewer.usualThreads(), () -> false)) {
            ReviewedGame reviewed = Reviewer.review(judge, game, Reviewer.USUAL_TIME, false, (sofar, done) -> {});
            System.out.printf(
                    "Game %d: %d moves in %.1f s%n", number, game.length(), (System.nanoTime() - started) / 1e9);
            reviewed.plies()
                    .filter(ply -> losses[ply] >= 0.3
                            || Objects.requireNonNull(reviewed.judgement(ply)).loss() >= 0.1)
                    .forEach(ply -> print(
                            ReviewWords.move(reviewed, ply),
                            Objects.requireNonNull(reviewed.judgement(ply)),
                            losses[ply]));
            return reviewed.plies()
                    .mapToObj(ply -> new Verdict(Objects.requireNonNull(reviewed.judgement(ply)), losses[ply]))
                    .toList();
        }
    }

    private static void print(String move, Judgement ours, double theirLoss) {
        System.out.printf(
                "  %-11s ours %.2f to %.2f in %d ms, theirs loses %.2f%n",
                move,
                ours.best().score().winRate(),
                ours.played().score().winRate(),
                ours.effort().searchTime().toMillis(),
                theirLoss);
    }

    private static void share(String name, List<Verdict> all, Predicate<Verdict> among, Predicate<Verdict> counted) {
        System.out.printf(
                "%s: %d of %d%n",
                name,
                all.stream().filter(among.and(counted)).count(),
                all.stream().filter(among).count());
    }

    /** The reference's own choice and the move that was played, each by the position that it leads to. */
    private double loss(Position position, Move move) throws IOException {
        double played = valueAfter(position, move);
        Opinion top = opinion(position);
        return top.move.equals(move) || top.winRate - played < 0.02
                ? 0
                : Math.max(0, valueAfter(position, top.move) - played);
    }

    private double valueAfter(Position position, Move move) throws IOException {
        Position next = position.play(move);
        if (next.outcome() == null) {
            return 1 - opinion(next).winRate;
        }
        Result result = next.outcome().result();
        return result == Result.DRAW ? 0.5 : result == Result.wonBy(position.toMove()) ? 1 : 0;
    }

    private Opinion opinion(Position position) throws IOException {
        String key = position.toString();
        if (!answers.containsKey(key)) {
            AtomicBoolean proven = new AtomicBoolean();
            Consumer<Analysis> watch =
                    found -> proven.set(found.evaluation().lines().get(0).score() instanceof Score.Proven);
            Candidate best = reference
                    .analyze(position, Request.UNLIMITED.withNodes(NODES), watch, proven::get)
                    .evaluation()
                    .lines()
                    .get(0);
            // It answers a four, and opens the game, without searching.
            boolean searched = best.score() instanceof Score.Proven
                    || (best.depth() > 2 && Threats.blocks(position).isEmpty());
            answers.put(
                    key, best.move() + " " + (searched ? best.score().winRate() : valueAfter(position, best.move())));
            Files.writeString(
                    cache, key + "\t" + answers.get(key) + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        }
        String[] answer = Objects.requireNonNull(answers.get(key)).split(" ", -1);
        return new Opinion(Notation.parsePoint(answer[0]), Double.parseDouble(answer[1]));
    }
}
