package fivefold.coach.practice;

import org.jspecify.annotations.Nullable;

/**
 * The answer to a try.
 *
 * @param points for a course that keeps a score
 * @param sequel how the same exercise goes on after a right move, if it does
 */
public record Verdict(
        Kind kind, String words, int points, @Nullable Exercise sequel) {
    /** What happens next. */
    public enum Kind {
        RIGHT,
        /** The learner tries again. */
        WRONG,
        /** The right move is shown, and has to be played. */
        CORRECTED,
        /** The right move is played for the learner. */
        PASSED
    }

    public static Verdict of(Kind kind, String words) {
        return new Verdict(kind, words, 0, null);
    }
}
