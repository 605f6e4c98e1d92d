package fivefold.coach.practice;

import fivefold.game.Point;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a try.
 *
 * @param points for a course that keeps a score
 * @param sequel how the same exercise goes on after a right move, if it does
 * @param refutation the moves that show why a wrong try fails, from the reply on
 */
public record Verdict(
        Kind kind, String words, int points, @Nullable Exercise sequel, List<Point> refutation) {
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
        return scoring(kind, words, 0);
    }

    public static Verdict scoring(Kind kind, String words, int points) {
        return new Verdict(kind, words, points, null, List.of());
    }

    public static Verdict goingOn(String words, Exercise sequel) {
        return new Verdict(Kind.RIGHT, words, 0, sequel, List.of());
    }

    public static Verdict refuted(String words, List<Point> refutation) {
        return new Verdict(Kind.WRONG, words, 0, null, refutation);
    }
}
