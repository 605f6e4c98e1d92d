package fivefold.coach.practice;

import fivefold.study.lessons.Memory;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Spaced repetition by the equations of FSRS 5. A position is due when the chance of recalling it has fallen to 90 %.
 * The constants are round numbers of Fivefold's own, and are not fitted to anybody's reviews.
 */
public final class Fsrs {
    private static final double SECONDS_A_DAY = 86_400;
    /** Makes the chance of recall 90 % after as many days as the stability says. */
    private static final double CURVE = 19.0 / 81;

    private static final double LONGEST_DAYS = 730;

    private static final double FIRST_DIFFICULTY = 7;
    private static final double DIFFICULTY_SLOPE = 0.5;
    private static final double DIFFICULTY_STEP = 1.5;
    private static final double REVERSION = 0.01;
    private static final int GOOD = 3;
    private static final int EASY = 4;

    private static final double GROWTH = 1.5;
    private static final double SATURATION = 0.15;
    private static final double HARD_PENALTY = 0.3;
    private static final double LAPSE = 2;
    private static final double LAPSE_DIFFICULTY = 0.1;
    private static final double LAPSE_STABILITY = 0.3;
    private static final double LAPSE_SPACING = 2;
    private static final double SAME_DAY = 0.5;

    private Fsrs() {}

    public static double retrievability(Memory memory, Instant now) {
        return 1 / Math.sqrt(1 + CURVE * daysSince(memory, now) / memory.stability());
    }

    /** What has just failed is due at once. */
    public static Memory review(@Nullable Memory before, Recall recall, Instant now) {
        int grade = switch (recall) {
            case AGAIN -> 1;
            case HARD -> 2;
            case GOOD -> GOOD;
        };
        double stability = Math.min(
                LONGEST_DAYS,
                Math.max(0.01, before == null ? firstStability(recall) : nextStability(before, grade, now)));
        double difficulty = before == null ? firstDifficulty(grade) : nextDifficulty(before.difficulty(), grade);
        boolean failed = recall == Recall.AGAIN;
        // Some hours early, so that what was learnt one evening is due on the morning of its day.
        Instant due = failed
                ? now
                : now.plus(Duration.ofDays(Math.max(1, Math.round(stability))).minusHours(12));
        return new Memory(
                stability,
                Math.max(1, Math.min(10, difficulty)),
                now,
                due,
                (before == null ? 0 : before.reviews()) + 1,
                (before == null ? 0 : before.lapses()) + (failed ? 1 : 0));
    }

    private static double firstStability(Recall recall) {
        return switch (recall) {
            case AGAIN -> 0.4;
            case HARD -> 1;
            case GOOD -> 3;
        };
    }

    private static double firstDifficulty(int grade) {
        return FIRST_DIFFICULTY - Math.expm1(DIFFICULTY_SLOPE * (grade - 1));
    }

    private static double nextDifficulty(double difficulty, int grade) {
        double moved = difficulty - DIFFICULTY_STEP * (grade - GOOD) * (10 - difficulty) / 9;
        return REVERSION * firstDifficulty(EASY) + (1 - REVERSION) * moved;
    }

    private static double nextStability(Memory memory, int grade, Instant now) {
        double stability = memory.stability();
        if (daysSince(memory, now) < 0.5) {
            return stability * Math.exp(SAME_DAY * (grade - GOOD + SAME_DAY));
        }
        double forgotten = 1 - retrievability(memory, now);
        if (grade == 1) {
            return Math.min(
                    stability,
                    LAPSE
                            * Math.pow(memory.difficulty(), -LAPSE_DIFFICULTY)
                            * (Math.pow(stability + 1, LAPSE_STABILITY) - 1)
                            * Math.exp(LAPSE_SPACING * forgotten));
        }
        double gain = Math.exp(GROWTH)
                * (11 - memory.difficulty())
                * Math.pow(stability, -SATURATION)
                * Math.expm1(forgotten);
        return stability * (1 + gain * (grade == GOOD ? 1 : HARD_PENALTY));
    }

    private static double daysSince(Memory memory, Instant now) {
        return Math.max(0, Duration.between(memory.reviewed(), now).toSeconds() / SECONDS_A_DAY);
    }
}
