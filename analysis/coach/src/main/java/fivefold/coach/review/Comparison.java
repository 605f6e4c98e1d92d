package fivefold.coach.review;

import fivefold.game.study.Grade;
import fivefold.game.study.Score;

/**
 * The move that was played beside the best one, both for the side that had the choice. They may be the same.
 *
 * @param forced whether the move was the only one that stopped a five
 */
record Comparison(Assessment best, Assessment played, boolean forced) {
    private static final double INACCURACY = 0.05;
    private static final double MISTAKE = 0.10;
    private static final double BLUNDER = 0.20;

    private static final double WIN_GIVEN_UP = 0.15;

    /** A five, an open four or a four-three. */
    private static final Score PLAIN_WIN = new Score.Proven(5);

    /** Rounded, so that a loss of just five points is not a hair less. */
    double loss() {
        return Math.round(1e4 * (best.score().winRate() - played.score().winRate())) / 1e4;
    }

    Grade grade() {
        if (forced) {
            return Grade.FORCED;
        }
        if (best.equals(played)) {
            return Grade.BEST;
        }
        if (best.isWon() && !played.isLost()) {
            // A win that was not found is not a win disproved, so only one that was plain to see is held to closely.
            boolean plain = best.score().compareTo(PLAIN_WIN) >= 0;
            return loss() >= (plain ? INACCURACY : WIN_GIVEN_UP) ? Grade.MISSED_WIN : Grade.GOOD;
        }
        if (best.isClaimedWon() && loss() < WIN_GIVEN_UP) {
            return Grade.GOOD;
        }
        if (loss() >= MISTAKE) {
            return loss() >= BLUNDER ? Grade.BLUNDER : Grade.MISTAKE;
        }
        return loss() >= INACCURACY ? Grade.INACCURACY : Grade.GOOD;
    }

    boolean isLosing() {
        return played.isLost() && grade().isFault();
    }
}
