package fivefold.coach.review;

import fivefold.engine.Engine;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Side;
import fivefold.game.play.OpeningHistory;
import fivefold.game.play.Stage;
import fivefold.game.study.Judgement;
import fivefold.game.study.Score;
import fivefold.study.review.OpeningDecisions;
import fivefold.study.review.OpeningStory;
import fivefold.study.review.ReviewedGame;
import fivefold.study.review.Thresholds;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Reviews one game on the calling thread. A quick pass runs from the last move to the first, so that each search finds
 * the later ones in the engine's memory. More time goes to the moves in most doubt. Then the opening's decisions are
 * weighed, and the prover follows the loss back as far as it can.
 */
public final class Reviewer {
    /** It keeps a game of 50 moves within 20 seconds. */
    public static final Duration USUAL_TIME = Duration.ofMillis(320);

    /** The share of the time that the quick pass usually takes, for a review that goes on after it. */
    private static final double QUICK_SHARE = 0.3;

    /** How often a ply is judged again to agree with a neighbour, which a fickle engine could make endless. */
    private static final int MOST_CORRECTIONS = 2;

    /** The prover gets the time of so many moves, which a long game takes from the deeper looks. A short one gives twice that. */
    private static final int MOVES_FOR_PROVER = 10;

    private static final int MOVES_OF_A_SHORT_GAME = 35;

    private static final double LEAST_SHARE_FOR_MOVES = 0.8;

    /** With a lower win rate for the winner, the prover would fail in the time that it has. */
    private static final double WORTH_PROVING = 0.85;

    /** What each search gets when a grade is checked against a deeper analysis. */
    private static final Duration CORRECTION_TIME = Duration.ofSeconds(1);

    /** Told of each new judgement. */
    public interface Listener {
        /** {@code done} runs from 0 to 1. */
        void judged(ReviewedGame game, double done);
    }

    private final Judge judge;
    private final Duration timeAMove;
    private final ReviewQueue queue;
    private final Listener listener;
    private final Map<Integer, Integer> corrections = new HashMap<>();
    private final long started = System.nanoTime();
    private ReviewedGame game;
    private Duration allowance = Duration.ZERO;

    private Reviewer(Judge judge, ReviewedGame game, Duration timeAMove, Listener listener) {
        this.judge = judge;
        this.game = game;
        this.timeAMove = timeAMove;
        this.queue = new ReviewQueue(timeAMove);
        this.listener = listener;
    }

    /**
     * Completes a review. A stop or a failure of the engine is thrown, and leaves the listener with all that was found.
     *
     * @param afresh whether to judge again the moves that this engine has judged with as much time
     */
    public static ReviewedGame review(
            Judge judge, ReviewedGame game, Duration timeAMove, boolean afresh, Listener listener) {
        return new Reviewer(judge, game, timeAMove, listener).run(afresh);
    }

    /** A complete review, with the moves that a deeper analysis contradicts judged again in its light. */
    public static ReviewedGame corrected(Judge judge, ReviewedGame game, DeeperAnalysis analysis) {
        Reviewer reviewer = new Reviewer(judge, game, game.judged(1).effort().timeAMove(), (sofar, done) -> {});
        game.plies().forEach(ply -> judge.recall(game.before(ply), game.judged(ply)));
        judge.adopt(game.before(analysis.plies() + 1), Assessment.of(analysis.best()));
        analysis.contradictedIn(game).forEach(ply -> reviewer.judge(ply, CORRECTION_TIME));
        reviewer.correct();
        return reviewer.settled();
    }

    /** Whether a review by this engine, with this time, would have nothing to add. */
    public static boolean isDone(ReviewedGame game, Engine engine, Duration timeAMove) {
        return game.isComplete() && game.plies().allMatch(ply -> stands(game, ply, engine.name(), timeAMove));
    }

    /** All cores, unless there are so many that the search would gain little by them. */
    public static int usualThreads() {
        return Math.min(4, Runtime.getRuntime().availableProcessors());
    }

    private static boolean stands(ReviewedGame game, int ply, String engine, Duration timeAMove) {
        Judgement judgement = game.judgement(ply);
        return judgement != null
                && judgement.effort().engine().equals(engine)
                && judgement.effort().timeAMove().compareTo(timeAMove) >= 0
                && (judgement.grade() != null) == game.isGraded(ply);
    }

    private ReviewedGame run(boolean afresh) {
        Deque<Integer> unjudged = new ArrayDeque<>();
        double moves = 0;
        for (int ply = 1; ply <= game.length(); ply++) {
            if (afresh || !stands(game, ply, judge.engine(), timeAMove)) {
                unjudged.push(ply);
                moves++;
            } else {
                judge.recall(game.before(ply), game.judged(ply));
                moves += shareLeft(ply);
            }
        }
        double forMoves = Math.max(moves * LEAST_SHARE_FOR_MOVES, moves - MOVES_FOR_PROVER);
        allowance = Duration.ofMillis((long) (timeAMove.toMillis() * forMoves));
        unjudged.forEach(ply -> judge(ply, queue.quickTime()));
        correct();
        for (OptionalInt ply = nextInDoubt(); ply.isPresent(); ply = nextInDoubt()) {
            judge(ply.getAsInt(), queue.deeperTime(game.judged(ply.getAsInt())));
            correct();
        }
        if (!game.isComplete()) {
            weighOpening();
            traceLoss();
        }
        listener.judged(settled(), 1);
        return game;
    }

    /** In a game that looks decided, proves the last position that is not yet proven, and so on backwards. */
    private void traceLoss() {
        Side winner = game.scoreAfter(game.length(), Side.BLACK).winRate() > 0.5 ? Side.BLACK : Side.WHITE;
        boolean clear = Thresholds.isHopeless(game.scoreAfter(game.length(), winner.opponent()));
        if (!clear && game.info().result() != Result.wonBy(winner)) {
            return;
        }
        LossProver prover = judge.lossProver();
        long end = System.nanoTime() + proverTime().toNanos();
        for (int plies = game.length(); game.isGraded(plies + 1) && plies > 0; plies--) {
            Score score = game.scoreAfter(plies, winner);
            if (score.winRate() < WORTH_PROVING) {
                return;
            }
            if (!(score instanceof Score.Proven) && !prove(prover, plies, winner, end)) {
                return;
            }
        }
    }

    private boolean prove(LossProver prover, int plies, Side winner, long end) {
        Position position = game.before(plies + 1);
        Assessment proof = prover.prove(position, winner, Duration.ofNanos(end - System.nanoTime()));
        if (proof != null) {
            judge.adopt(position, proof);
            for (int ply = Math.min(plies + 1, game.length()); ply >= Math.max(1, plies - 1); ply--) {
                judge(ply, game.judged(ply).effort().searchTime());
            }
        }
        return proof != null;
    }

    private Duration proverTime() {
        return timeAMove.multipliedBy(game.length() <= MOVES_OF_A_SHORT_GAME ? 2 * MOVES_FOR_PROVER : MOVES_FOR_PROVER);
    }

    /** Scores what the opening's decisions are graded by. */
    private void weighOpening() {
        OpeningStory story = game.opening();
        List<OpeningHistory.Turn> choices = OpeningDecisions.weighedChoices(story.history());
        List<OpeningHistory.Turn> picks = story.history().turnsOf(Stage.Kind.PICK);
        if (picks.isEmpty()) {
            choices.forEach(choice -> judgeDeeply(choice.stones()));
        } else if (!story.offers().isEmpty()) {
            game = judge.offerScorer(timeAMove).scored(game, picks.get(0).stones(), choices);
        }
    }

    /** What a deep look finds may contradict the grade of the next move. */
    private void judgeDeeply(int ply) {
        judge(ply, queue.deepestTime());
        if (game.isGraded(ply + 1) && ReviewQueue.differsFromNext(game, ply)) {
            judge(ply + 1, queue.deepestTime());
        }
    }

    private ReviewedGame settled() {
        ReviewQueue.provisional(game).boxed().toList().forEach(this::settle);
        return game;
    }

    /** What is left of a judged move's time, as a share that may be overdrawn. */
    private double shareLeft(int ply) {
        Judgement.Effort effort = game.judged(ply).effort();
        boolean deepened = effort.searchTime().compareTo(queue.quickTime()) > 0;
        double spent = QUICK_SHARE + (deepened ? 2.0 * effort.searchTime().toNanos() / timeAMove.toNanos() : 0);
        return effort.provisional() ? 1 - spent : 0;
    }

    private OptionalInt nextInDoubt() {
        return queue.mostInDoubt(game, allowance.minusNanos(System.nanoTime() - started));
    }

    private void correct() {
        for (Integer ply = nextOvertaken(); ply != null; ply = nextOvertaken()) {
            corrections.merge(ply, 1, Integer::sum);
            judge(ply, game.judged(ply).effort().searchTime());
        }
    }

    private @Nullable Integer nextOvertaken() {
        return ReviewQueue.overtaken(game).stream()
                .filter(ply -> corrections.getOrDefault(ply, 0) < MOST_CORRECTIONS)
                .findFirst()
                .orElse(null);
    }

    private void judge(int ply, Duration searchTime) {
        Judgement earlier = game.judgement(ply);
        Judgement fresh = judge.judge(game, ply, timeAMove, searchTime);
        game = game.with(ply, earlier == null ? fresh : fresh.withOptions(earlier.options()));
        double whole = (double) allowance.plus(proverTime()).toNanos();
        listener.judged(game, Math.min(0.99, (System.nanoTime() - started) / Math.max(1, whole)));
    }

    private void settle(int ply) {
        Judgement judgement = game.judged(ply);
        Judgement.Effort effort = judgement.effort();
        game = game.with(
                ply,
                new Judgement(
                        judgement.grade(),
                        judgement.losing(),
                        judgement.best(),
                        judgement.played(),
                        judgement.reason(),
                        new Judgement.Effort(
                                effort.engine(), effort.timeAMove(), effort.searchTime(), effort.depth(), false),
                        judgement.options()));
    }
}
