package fivefold.coach.review;

import static java.util.Objects.requireNonNull;

import fivefold.engine.Engine;
import fivefold.game.study.Judgement;
import fivefold.study.review.ReviewedGame;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Reviews one game on the calling thread. A quick pass runs from the last move to the first, so that each search finds
 * the later ones in the engine's memory. The rest of the time goes to the moves in most doubt.
 */
public final class Reviewer {
    /** It keeps a game of 50 moves within 20 seconds. */
    public static final Duration USUAL_TIME = Duration.ofMillis(320);

    /** The share of the time that the quick pass usually takes, for a review that goes on after it. */
    private static final double QUICK_SHARE = 0.3;

    /** How often a ply is judged again to agree with a neighbour, which a fickle engine could make endless. */
    private static final int MOST_CORRECTIONS = 2;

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
                moves += resume(ply);
            }
        }
        allowance = Duration.ofMillis((long) (timeAMove.toMillis() * moves));
        unjudged.forEach(ply -> judge(ply, queue.quickTime()));
        correct();
        for (OptionalInt ply = nextInDoubt(); ply.isPresent(); ply = nextInDoubt()) {
            judge(ply.getAsInt(), queue.deeperTime(at(ply.getAsInt())));
            correct();
        }
        ReviewQueue.provisional(game).boxed().toList().forEach(this::settle);
        listener.judged(game, 1);
        return game;
    }

    /** Takes over a judgement, and gives what is left of its move's time, as a share that may be overdrawn. */
    private double resume(int ply) {
        Judgement.Effort effort = at(ply).effort();
        judge.recall(game.before(ply), at(ply));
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
            judge(ply, at(ply).effort().searchTime());
        }
    }

    private @Nullable Integer nextOvertaken() {
        return ReviewQueue.overtaken(game).stream()
                .filter(ply -> corrections.getOrDefault(ply, 0) < MOST_CORRECTIONS)
                .findFirst()
                .orElse(null);
    }

    private void judge(int ply, Duration searchTime) {
        game = game.with(ply, judge.judge(game, ply, timeAMove, searchTime));
        listener.judged(
                game, Math.min(0.99, (double) (System.nanoTime() - started) / Math.max(1, allowance.toNanos())));
    }

    private void settle(int ply) {
        Judgement judgement = at(ply);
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
                                effort.engine(), effort.timeAMove(), effort.searchTime(), effort.depth(), false)));
    }

    private Judgement at(int ply) {
        return requireNonNull(game.judgement(ply));
    }
}
