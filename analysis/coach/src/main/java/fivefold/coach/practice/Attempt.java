package fivefold.coach.practice;

import fivefold.game.Point;
import fivefold.study.lessons.Answered;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/**
 * How one exercise went.
 *
 * @param hints how many were taken
 * @param wrong the tries that failed, as they lie in the task's own position
 * @param revealed whether the answer was shown
 */
public record Attempt(ExerciseTask task, boolean solved, int hints, List<Point> wrong, boolean revealed) {
    static Attempt at(ExerciseTask task) {
        return new Attempt(task, false, 0, List.of(), false);
    }

    public boolean isUnaided() {
        return solved && hints == 0 && wrong.isEmpty();
    }

    public Recall recall() {
        return Recall.of(solved && !revealed, wrong, hints);
    }

    public Answered in(Course course, Instant when) {
        return new Answered(
                course.name(),
                course.questions(),
                task.position().key(),
                task.title(),
                hints,
                wrong,
                isUnaided(),
                solved && !revealed,
                when);
    }

    boolean isBegun() {
        return hints > 0 || !wrong.isEmpty();
    }

    Attempt succeeding() {
        return new Attempt(task, true, hints, wrong, revealed);
    }

    Attempt hinted() {
        return new Attempt(task, solved, hints + 1, wrong, revealed);
    }

    Attempt revealing() {
        return new Attempt(task, solved, hints, wrong, true);
    }

    Attempt failing(Point move) {
        return new Attempt(
                task,
                solved,
                hints,
                Stream.concat(wrong.stream(), Stream.of(move)).toList(),
                revealed);
    }
}
