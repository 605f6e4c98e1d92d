package fivefold.coach.practice;

import fivefold.coach.review.Judge;
import fivefold.game.Point;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A task, and how tries at it are judged. Immutable, so a try can be judged on any thread. */
public interface Exercise {
    ExerciseTask task();

    /** The verdict on a free point, or null if that takes an engine. */
    @Nullable
    Verdict known(Point move);

    /** The verdict on any other, with so much time for each search. */
    default Verdict judge(Point move, Judge judge, Duration time) {
        throw new IllegalStateException("Every verdict is known: " + move);
    }
}
