package fivefold.coach.practice;

import fivefold.study.lessons.Memory;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Spaced repetition by FSRS 6, with the default parameters that its authors publish. A position is due when the chance of
 * recalling it has fallen to 90 %.
 */
public final class Fsrs {
    private static final double SECONDS_A_DAY = 86_400;
    private static final double LONGEST_DAYS = 730;
    private static final double SHORTEST_DAYS = 0.001;

    /** Sooner than this, a review counts as one of the same day. Positions fall due half a day early. */
    private static final double SAME_DAY = 0.5;

    /** Numbered as in the algorithm's description. */
    private static final double[] W = {
        0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796, 1.4835, 0.0614, 0.2629,
        1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542
    };

    /** Makes the chance of recall 90 % after as many days as the stability says. */
    private static final double CURVE = Math.pow(0.9, -1 / W[20]) - 1;

    private static final int AGAIN = 1;
    private static final int HARD = 2;
    private static final int GOOD = 3;
    private static final int EASY = 4;

    private Fsrs() {}

    public static double retrievability(Memory memory, Instant now) {
        return Math.pow(1 + CURVE * daysSince(memory, now) / memory.stability(), -W[20]);
    }

    /** What has just failed is due at once. */
    public static Memory review(@Nullable Memory before, Recall recall, Instant now) {
        int grade = switch (recall) {
            case AGAIN -> AGAIN;
            case HARD -> HARD;
            case GOOD -> GOOD;
        };
        double stability = Math.min(
                LONGEST_DAYS,
                Math.max(SHORTEST_DAYS, before == null ? W[grade - 1] : nextStability(before, grade, now)));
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

    private static double firstDifficulty(int grade) {
        return W[4] - Math.expm1(W[5] * (grade - 1));
    }

    private static double nextDifficulty(double difficulty, int grade) {
        double moved = difficulty - W[6] * (grade - GOOD) * (10 - difficulty) / 9;
        return W[7] * firstDifficulty(EASY) + (1 - W[7]) * moved;
    }

    private static double nextStability(Memory memory, int grade, Instant now) {
        double stability = memory.stability();
        if (daysSince(memory, now) < SAME_DAY) {
            double factor = Math.exp(W[17] * (grade - GOOD + W[18])) * Math.pow(stability, -W[19]);
            return stability * (grade == GOOD ? Math.max(1, factor) : factor);
        }
        double forgotten = 1 - retrievability(memory, now);
        if (grade == AGAIN) {
            return Math.min(
                    stability / Math.exp(W[17] * W[18]),
                    W[11]
                            * Math.pow(memory.difficulty(), -W[12])
                            * (Math.pow(stability + 1, W[13]) - 1)
                            * Math.exp(W[14] * forgotten));
        }
        double gain = Math.exp(W[8])
                * (11 - memory.difficulty())
                * Math.pow(stability, -W[9])
                * Math.expm1(W[10] * forgotten);
        return stability * (1 + gain * (grade == HARD ? W[15] : 1));
    }

    private static double daysSince(Memory memory, Instant now) {
        return Math.max(0, Duration.between(memory.reviewed(), now).toSeconds() / SECONDS_A_DAY);
    }
}
