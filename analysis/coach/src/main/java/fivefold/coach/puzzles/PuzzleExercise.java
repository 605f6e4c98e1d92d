package fivefold.coach.puzzles;

import fivefold.coach.practice.Course;
import fivefold.coach.practice.Exercise;
import fivefold.coach.practice.ExerciseTask;
import fivefold.coach.practice.Sitting;
import fivefold.coach.practice.Verdict;
import fivefold.coach.review.Judge;
import fivefold.game.Foul;
import fivefold.game.Move;
import fivefold.game.Outcome;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.PositionKey;
import fivefold.game.Result;
import fivefold.game.Side;
import fivefold.game.study.Judgement;
import fivefold.game.study.Marks;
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
 * One move of a puzzle that is being played out.
 *
 * @param played the moves so far
 * @param plan a win from there, down to the five
 */
public record PuzzleExercise(Puzzle puzzle, List<Move> played, List<Point> plan) implements Exercise {
    private static final Messages TEXT = Puzzle.TEXT;

    /** One {@link Sitting} of puzzles. */
    public static Course courseOf(String name, List<Puzzle> puzzles, Map<PositionKey, Memory> memories, Instant now) {
        return new Course(
                Course.Kind.PUZZLES,
                name,
                Sitting.of(puzzles, puzzle -> puzzle.position().key(), memories, now).stream()
                        .<Exercise>map(puzzle -> new PuzzleExercise(puzzle, List.of(), puzzle.line()))
                        .toList());
    }

    @Override
    public ExerciseTask task() {
        Position position = position();
        Side side = position.toMove();
        String prompt = played.isEmpty()
                ? TEXT.get("task", Words.of(side), Words.of(position.rule()))
                : TEXT.get("task.goOn", Words.of(side.opponent()), played.get(played.size() - 1));
        Puzzle rest = new Puzzle("", position, plan);
        String hint = TEXT.get(
                rest.moves() == 1 ? "hint.five" : rest.isByFours() ? "hint.fours" : "hint.threats", rest.moves());
        return new ExerciseTask(
                puzzle.title(), puzzle.position(), played, Marks.NONE, prompt, List.of(hint), plan.get(0));
    }

    @Override
    public List<Point> afterAnswer() {
        return plan.subList(1, plan.size());
    }

    @Override
    public @Nullable Verdict known(Point move) {
        Position after = position().play(move);
        Outcome end = after.outcome();
        if (end == null) {
            return null;
        }
        Foul foul = end.foul();
        if (foul != null) {
            return Verdict.of(Verdict.Kind.WRONG, TEXT.get("forbidden", move, Words.of(foul)));
        }
        return end.result() == Result.DRAW
                ? Verdict.of(Verdict.Kind.WRONG, TEXT.get("draw", move))
                : Verdict.of(Verdict.Kind.RIGHT, TEXT.get("solved", move));
    }

    @Override
    public Verdict judge(Point move, Judge judge, Duration time) {
        Position after = position().play(move);
        Judgement.Line defence = judge.defend(after, time);
        boolean planned = move.equals(plan.get(0));
        // The engine's proofs are its longest resistance; where it finds none in time, the solver's line stands.
        List<Point> line = defence.isLost() && defence.moves().size() > 1
                ? defence.moves()
                : planned ? plan.subList(1, plan.size()) : List.of();
        if (line.size() > 1) {
            List<Move> longer =
                    Stream.concat(played.stream(), Stream.of(move, line.get(0))).toList();
            return Verdict.goingOn(
                    TEXT.get("right", move), new PuzzleExercise(puzzle, longer, line.subList(1, line.size())));
        }
        Point reply = defence.first();
        if (planned || reply == null) {
            return Verdict.of(
                    planned ? Verdict.Kind.RIGHT : Verdict.Kind.WRONG, TEXT.get(planned ? "noDefence" : "draw", move));
        }
        return Verdict.refuted(
                TEXT.get(defence.isWon() ? "loses" : "noWin", move, Words.of(after.toMove()), reply),
                defence.isWon() ? defence.moves() : List.of(reply));
    }

    private Position position() {
        return puzzle.position().play(played);
    }
}
