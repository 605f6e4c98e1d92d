package fivefold.coach.puzzles;

import fivefold.coach.practice.Course;
import fivefold.coach.practice.Exercise;
import fivefold.coach.practice.ExerciseTask;
import fivefold.coach.practice.Sitting;
import fivefold.coach.practice.Verdict;
import fivefold.coach.review.Judge;
import fivefold.game.Move;
import fivefold.game.Outcome;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.PositionKey;
import fivefold.game.Result;
import fivefold.game.Side;
import fivefold.game.rules.Threats;
import fivefold.game.study.Judgement;
import fivefold.game.study.Marks;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.study.lessons.Memory;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One move of a win that is being played out.
 *
 * @param played the moves so far
 * @param plan a win from there, down to the five
 */
public record PuzzleExercise(WinPuzzle puzzle, List<Move> played, List<Point> plan) implements Exercise {
    private static final Messages TEXT = PuzzleWords.TEXT;

    /** One {@link Sitting} of puzzles, of which the new ones keep their order. */
    public static Course courseOf(String name, List<Puzzle> puzzles, Map<PositionKey, Memory> memories, Instant now) {
        return new Course(
                Course.Kind.PUZZLES,
                name,
                Sitting.of(puzzles, puzzle -> puzzle.position().key(), memories, now).stream()
                        .map(Puzzle::exercise)
                        .toList());
    }

    @Override
    public ExerciseTask task() {
        return new ExerciseTask(
                puzzle.title(), puzzle.position(), played, Marks.NONE, prompt(), List.of(hint()), plan.get(0));
    }

    @Override
    public List<Point> afterAnswer() {
        return plan.subList(1, plan.size());
    }

    @Override
    public @Nullable Verdict known(Point move) {
        Position position = position();
        Position after = position.play(move);
        Outcome end = after.outcome();
        if (end != null && end.foul() == null) {
            return end.result() == Result.DRAW
                    ? Verdict.of(Verdict.Kind.WRONG, TEXT.get("draw", move))
                    : Verdict.of(Verdict.Kind.RIGHT, TEXT.get("solved", move));
        }
        if (move.equals(plan.get(0))) {
            return goOn(move, afterAnswer());
        }
        Verdict blunder = PuzzleWords.onBlunder(position, move);
        if (blunder != null || !puzzle.isCounted()) {
            return blunder;
        }
        if (plan.size() == 1) {
            return Verdict.of(Verdict.Kind.WRONG, TEXT.get("notFive", move));
        }
        List<Point> unstoppable = Threats.lossInTwo(after);
        return unstoppable.isEmpty() ? null : goOn(move, unstoppable);
    }

    @Override
    public Verdict judge(Point move, Judge judge, Duration time) {
        Position after = position().play(move);
        if (puzzle.isCounted()) {
            List<Point> block = Threats.blocks(after).stream().limit(1).toList();
            return PuzzleWords.onLossOr(Verdict.refuted(TEXT.get("notInTwo", move), block), move, after, judge);
        }
        Judgement.Line defence = judge.defend(after, time);
        Point reply = defence.first();
        if (defence.isLost()) {
            return goOn(move, defence.moves());
        }
        if (reply == null) {
            return Verdict.of(Verdict.Kind.WRONG, TEXT.get("draw", move));
        }
        return defence.isWon()
                ? PuzzleWords.onLoss(move, after.toMove(), defence.moves())
                : Verdict.refuted(TEXT.get("noWin", move, Words.of(after.toMove()), reply), List.of(reply));
    }

    /** {@code rest} begins with the defence. */
    private Verdict goOn(Point move, List<Point> rest) {
        if (rest.size() < 2) {
            return Verdict.of(Verdict.Kind.RIGHT, TEXT.get("noDefence", move));
        }
        List<Move> longer =
                Stream.concat(played.stream(), Stream.of(move, rest.get(0))).toList();
        return Verdict.goingOn(
                TEXT.get("right", move), new PuzzleExercise(puzzle, longer, rest.subList(1, rest.size())));
    }

    private String prompt() {
        if (played.isEmpty()) {
            return PuzzleWords.withRule(puzzle.task(), puzzle.position());
        }
        Position position = position();
        Side defender = position.toMove().opponent();
        boolean banned = plan.size() == 1 && !Threats.isAllowed(position, defender, plan.get(0));
        return TEXT.get(banned ? "task.banned" : "task.goOn", Words.of(defender), played.get(played.size() - 1));
    }

    private String hint() {
        String ofTheme = "hint." + Ids.of(puzzle.theme());
        if (played.isEmpty() && TEXT.has(ofTheme)) {
            return TEXT.get(ofTheme);
        }
        int moves = WinPuzzle.movesOf(plan);
        return TEXT.get(
                moves == 1 ? "hint.five" : WinPuzzle.isByFours(position(), plan) ? "hint.byFours" : "hint.byThreats",
                moves);
    }

    private Position position() {
        return puzzle.position().play(played);
    }
}
