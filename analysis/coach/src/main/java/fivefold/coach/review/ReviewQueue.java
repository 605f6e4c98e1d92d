package fivefold.coach.review;

import fivefold.game.study.Grade;
import fivefold.game.study.Judgement;
import fivefold.game.study.Score;
import fivefold.study.review.ReviewedGame;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Decides which move of a game deserves a deeper look next. */
final class ReviewQueue {
    /** The time of each search, as a share of the time a move: in the quick pass, and in each look after it. */
    private static final double[] SHARES = {0.22, 0.8, 2.5};

    /** How much less each further look is expected to change. */
    private static final double[] YIELDS = {1, 0.25};

    /** Even a move that looks harmless may hide something. */
    private static final double BASE_DOUBT = 0.02;

    /** Whatever is held against a player deserves a second look. */
    private static final double FAULT_DOUBT = 0.05;

    private static final double LOSING_MOVE_DOUBT = 0.3;

    /** A greater loss is no more likely to be wrong. */
    private static final double CLEAR_LOSS = 0.12;

    private final Duration timeAMove;

    ReviewQueue(Duration timeAMove) {
        this.timeAMove = timeAMove;
    }

    Duration quickTime() {
        return timeAt(0);
    }

    Duration deepestTime() {
        return timeAt(SHARES.length - 1);
    }

    Duration deeperTime(Judgement judgement) {
        return timeAt(levelOf(judgement) + 1);
    }

    /** The provisional ply in most doubt whose next look fits into the time that is left. */
    OptionalInt mostInDoubt(ReviewedGame game, Duration left) {
        return provisional(game)
                .filter(ply -> isOpen(game, ply)
                        && deeperTime(game.judged(ply)).multipliedBy(2).compareTo(left) < 0)
                .boxed()
                .max(Comparator.comparingDouble(ply -> doubt(game, ply) * YIELDS[levelOf(game.judged(ply))]))
                .map(OptionalInt::of)
                .orElse(OptionalInt.empty());
    }

    /** The plies that a neighbour's proof has overtaken, the last first. */
    static List<Integer> overtaken(ReviewedGame game) {
        return game.plies()
                .filter(ply -> game.judgement(ply) != null)
                .filter(ply -> {
                    Judgement own = game.judged(ply);
                    Judgement next = game.judgement(ply + 1);
                    Judgement previous = game.judgement(ply - 1);
                    return (next != null && game.isGraded(ply + 1) && isProven(next.best()) && !isProven(own.played()))
                            || (previous != null && isProven(previous.played()) && !isProven(own.best()));
                })
                .boxed()
                .sorted(Comparator.reverseOrder())
                .toList();
    }

    static IntStream provisional(ReviewedGame game) {
        return game.plies()
                .filter(ply ->
                        game.judgement(ply) != null && game.judged(ply).effort().provisional());
    }

    private boolean isOpen(ReviewedGame game, int ply) {
        Judgement judgement = game.judged(ply);
        return judgement.grade() != null
                && levelOf(judgement) < YIELDS.length
                && !judgement.best().isLost()
                && !judgement.played().isWon()
                && !(isProven(judgement.best()) && isProven(judgement.played()))
                && !(judgement.grade() == Grade.FORCED && !differsFromNext(game, ply));
    }

    /** Grows with what the move lost, and with how far its neighbours' findings contradict its scores. */
    private static double doubt(ReviewedGame game, int ply) {
        Judgement judgement = game.judged(ply);
        double loss =
                judgement.best().score().winRate() - judgement.played().score().winRate();
        double charge = judgement.losing() ? LOSING_MOVE_DOUBT : judgement.isFault() ? FAULT_DOUBT : 0;
        double contradiction = Math.max(contradiction(game, ply), ply > 1 ? contradiction(game, ply - 1) : 0);
        return BASE_DOUBT + Math.min(loss, CLEAR_LOSS) + contradiction + charge;
    }

    static boolean differsFromNext(ReviewedGame game, int ply) {
        return contradiction(game, ply) > 2 * BASE_DOUBT;
    }

    private static double contradiction(ReviewedGame game, int ply) {
        Judgement next = game.judgement(ply + 1);
        return next == null
                ? 0
                : Math.abs(1
                        - next.best().score().winRate()
                        - game.judged(ply).played().score().winRate());
    }

    private int levelOf(Judgement judgement) {
        return (int) IntStream.range(1, SHARES.length)
                .filter(level -> timeAt(level).compareTo(judgement.effort().searchTime()) <= 0)
                .count();
    }

    /** In whole milliseconds, and more at each level however little time there is. */
    private Duration timeAt(int level) {
        return Duration.ofMillis(Math.max(level + 1, Math.round(timeAMove.toMillis() * SHARES[level])));
    }

    private static boolean isProven(Judgement.Line line) {
        return line.score() instanceof Score.Proven;
    }
}
