package fivefold.coach.practice;

import fivefold.coach.review.Judge;
import fivefold.game.Point;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A task, and how tries at it are judged. Immutable, so a try can be judged on any thread. */
public interface Exercise {
    ExerciseTask task();

    /** False if the task gives its own answer, so that how it went says nothing. */
    default boolean isTest() {
        return true;
    }

    /** The moves of both sides that follow the task's answer, for a learner who gives up. */
    default List<Point> afterAnswer() {
        return List.of();
    }

    /** The verdict on a free point, or null if that takes an engine. */
    @Nullable
    Verdict known(Point move);

    /** The verdict on any other, with so much time for each search. */
    default Verdict judge(Point move, Judge judge, Duration time) {
        throw new IllegalStateException("Every verdict is known: " + move);
    }
}
