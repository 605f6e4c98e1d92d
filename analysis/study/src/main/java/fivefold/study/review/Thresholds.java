package fivefold.study.review;

import fivefold.game.study.Grade;
import fivefold.game.study.Score;
import org.jspecify.annotations.Nullable;

/** The win rate that a move must give up for each grade. */
public final class Thresholds {
    public static final double INACCURACY = 0.08;
    public static final double MISTAKE = 0.24;
    public static final double BLUNDER = 0.40;

    /** Below this win rate, a position counts as lost even without a proof. */
    public static final double HOPELESS = 0.03;

    private Thresholds() {}

    public static boolean isHopeless(Score score) {
        return score.winRate() < HOPELESS;
    }

    static double leastLossOf(@Nullable Grade grade) {
        return grade == Grade.BLUNDER
                ? BLUNDER
                : grade == Grade.MISTAKE ? MISTAKE : grade == Grade.INACCURACY ? INACCURACY : 0;
    }
}
