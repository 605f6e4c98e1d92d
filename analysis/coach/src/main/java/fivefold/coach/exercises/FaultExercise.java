package fivefold.coach.exercises;

import static java.util.Objects.requireNonNull;

import fivefold.coach.practice.Course;
import fivefold.coach.practice.Exercise;
import fivefold.coach.practice.ExerciseTask;
import fivefold.coach.practice.Verdict;
import fivefold.coach.review.Judge;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Side;
import fivefold.game.study.Judgement;
import fivefold.game.study.Marks;
import fivefold.game.study.Reason;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.study.review.ReviewedGame;
import fivefold.study.review.Summary;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A fault of a reviewed game, to put right. Any move that is about as good as the best passes. */
public record FaultExercise(ReviewedGame game, int ply) implements Exercise {
    private static final Messages TEXT = Messages.of(FaultExercise.class);

    /** It may have no exercises. */
    public static Course courseOf(ReviewedGame game, Side side) {
        return new Course(
                Course.Kind.RETRY,
                "",
                new Summary(game)
                        .faultsOf(side).stream()
                                .map(ply -> new FaultExercise(game, ply))
                                .filter(FaultExercise::hasAnswer)
                                .<Exercise>map(exercise -> exercise)
                                .toList());
    }

    @Override
    public ExerciseTask task() {
        Move played = game.move(ply);
        Side mover = game.mover(ply);
        return new ExerciseTask(
                TEXT.get("move", ply),
                game.before(1),
                game.moves().subList(0, ply - 1),
                played instanceof Point point ? Marks.NONE.toggle(point, Marks.Symbol.CROSS) : Marks.NONE,
                TEXT.get("fault.task", Words.of(mover), played, PlainWords.verdict(fault())),
                List.of(TEXT.get("hint." + theme(), Words.of(mover.opponent()))),
                answer());
    }

    @Override
    public List<Point> afterAnswer() {
        return fault().best().moves().stream().skip(1).toList();
    }

    @Override
    public @Nullable Verdict known(Point move) {
        if (move.equals(answer())) {
            return Verdict.of(Verdict.Kind.RIGHT, TEXT.get("fault.best", move));
        }
        return move.equals(game.move(ply))
                ? Verdict.refuted(TEXT.get("fault.same", move), fault().played().moves())
                : null;
    }

    @Override
    public Verdict judge(Point move, Judge judge, Duration time) {
        Duration enough = Collections.max(List.of(time, fault().effort().searchTime()));
        Judgement attempt = judge.retry(game.before(ply), move, fault(), enough);
        return !attempt.isFault()
                ? Verdict.of(Verdict.Kind.RIGHT, TEXT.get("fault.equal", move, answer()))
                : Verdict.refuted(
                        TEXT.get("fault.failed", move, PlainWords.objection(game.before(ply), attempt)),
                        attempt.played().moves());
    }

    private Judgement fault() {
        return game.judged(ply);
    }

    private boolean hasAnswer() {
        Point better = fault().best().first();
        return better != null && game.before(ply).isFree(better);
    }

    private Point answer() {
        return requireNonNull(fault().best().first());
    }

    private String theme() {
        Reason reason = fault().reason();
        if (fault().best().isWon() && fault().played().isLost()) {
            return "win";
        }
        return switch (reason == null ? Reason.Kind.ALLOWS_REPLY : reason.kind()) {
            case FORBIDDEN -> "forbidden";
            case FOUR_IGNORED -> "four";
            case THREE_IGNORED, WRONG_BLOCK -> "three";
            case BLOCK_FORBIDDEN -> "trap";
            case LOSES_SOONER -> "resist";
            case ALLOWS_FOURS, ALLOWS_THREATS, ALLOWS_WIN -> "defend";
            case MISSES_FIVE -> "five";
            case MISSES_FOURS -> "fours";
            case MISSES_THREATS, MISSES_WIN -> "win";
            case IDLE_FOUR, IDLE_THREE -> "patience";
            case KEY_POINT -> "shared";
            case MISSES_ATTACK, MISSES_SETUP -> "attack";
            case MISSES_SHAPE -> "shapes";
            case ALLOWS_ATTACK, ALLOWS_SETUP, ALLOWS_REPLY -> "opponent";
        };
    }
}
