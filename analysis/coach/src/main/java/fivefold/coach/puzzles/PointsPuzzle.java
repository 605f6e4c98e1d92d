package fivefold.coach.puzzles;

import fivefold.coach.practice.Exercise;
import fivefold.coach.practice.ExerciseTask;
import fivefold.coach.practice.Verdict;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Marks;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Question;
import fivefold.game.text.Messages;
import fivefold.study.lessons.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An author's question about a set-up, which is answered by finding all of some points. Its chapter has no moves. The
 * answers are the author's own, and nothing proves them.
 */
public record PointsPuzzle(String title, Position position, Marks marks, Question question) implements Puzzle {
    private static final Messages TEXT = PuzzleWords.TEXT;

    static @Nullable PointsPuzzle in(Chapter chapter) {
        Question question = questionAlone(chapter);
        return question == null
                        || question.answers().isEmpty()
                        || chapter.start().outcome() != null
                        || !question.answers().stream().allMatch(chapter.start()::isFree)
                ? null
                : new PointsPuzzle(
                        chapter.heading(),
                        chapter.start(),
                        chapter.root().notes().marks(),
                        question);
    }

    /** The question of a chapter that has no moves. */
    static @Nullable Question questionAlone(Chapter chapter) {
        return chapter.root().childCount() == 0 ? chapter.root().notes().question() : null;
    }

    @Override
    public PuzzleTheme theme() {
        return PuzzleTheme.POINTS;
    }

    @Override
    public double effort() {
        return 2 + question.answers().size() / 2.0;
    }

    @Override
    public Puzzle titled(String other) {
        return new PointsPuzzle(other, position, marks, question);
    }

    @Override
    public Chapter chapter() {
        return Chapter.of(position)
                .withTitle(title)
                .withRoot(Node.EMPTY_ROOT.withNotes(Notes.NONE.withMarks(marks).withQuestion(question)));
    }

    @Override
    public Exercise exercise() {
        return new Search(this, question.answers());
    }

    @Override
    public Problem problem() {
        List<Point> answers = question.answers();
        return new Problem(
                position, List.of(), marks, prompt(answers), answers, List.of(), List.of(Notation.spaced(answers)));
    }

    private String prompt(List<Point> missing) {
        return (question.prompt() + "\n" + TEXT.get("task.points", missing.size())).strip();
    }

    private record Search(PointsPuzzle puzzle, List<Point> missing) implements Exercise {
        @Override
        public ExerciseTask task() {
            Marks marks = puzzle.marks;
            for (Point answer : puzzle.question.answers()) {
                marks = missing.contains(answer) ? marks : marks.toggle(answer, Marks.Symbol.TRIANGLE);
            }
            return new ExerciseTask(
                    puzzle.title,
                    puzzle.position,
                    List.of(),
                    marks,
                    puzzle.prompt(missing),
                    puzzle.question.hints(),
                    missing.get(0));
        }

        @Override
        public Verdict known(Point move) {
            if (!puzzle.question.answers().contains(move)) {
                return Verdict.of(Verdict.Kind.WRONG, TEXT.get("wrong", move));
            }
            List<Point> rest =
                    missing.stream().filter(point -> !point.equals(move)).toList();
            return rest.isEmpty()
                    ? Verdict.of(Verdict.Kind.RIGHT, TEXT.get("allFound", move))
                    : Verdict.goingOn(TEXT.get("right", move), new Search(puzzle, rest));
        }
    }
}
