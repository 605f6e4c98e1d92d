package fivefold.coach.practice;

import java.util.List;

/**
 * The exercises of one sitting.
 *
 * @param name of the lesson, the repertoire or the set; may be empty
 */
public record Course(Kind kind, String name, List<Exercise> exercises) {
    /** The most points that one exercise gives. */
    public static final int FULL_MARKS = 10;

    /** The sources of exercises. */
    public enum Kind {
        RETRY,
        LESSON,
        PUZZLES,
        DRILL,
        GUESS;

        /** Whether the other side answers at once where the next exercise carries the line on. */
        boolean flows() {
            return this == DRILL || this == GUESS;
        }
    }

    public Course {
        exercises = List.copyOf(exercises);
    }

    /** The number of exercises that are more than pages to read or moves that are shown. */
    public int questions() {
        return (int) exercises.stream()
                .filter(exercise -> exercise.isTest() && exercise.task().answer() != null)
                .count();
    }
}
