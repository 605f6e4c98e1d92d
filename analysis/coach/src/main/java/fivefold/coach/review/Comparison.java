package fivefold.coach.review;

import fivefold.game.study.Grade;
import fivefold.game.study.Score;

/**
 * The move that was played beside the best one, both for the side that had the choice. They may be the same.
 *
 * @param forced whether the move was the only one that stopped a five
 */
record Comparison(Assessment best, Assessment played, boolean forced) {
    private static final double INACCURACY = 0.08;
    private static final double MISTAKE = 0.16;
    private static final double BLUNDER = 0.32;

    private static final double WIN_GIVEN_UP = 0.15;
    private static final double PLAIN_WIN_GIVEN_UP = 0.05;

    /** A five, an open four or a four-three. */
    private static final Score PLAIN_WIN = new Score.Proven(5);

    /** A four or an open three that was left unanswered. */
    private static final Score PLAIN_LOSS = new Score.Proven(-4);

    /** Below this win rate, the best move most likely loses too. */
    private static final double LAST_CHANCE = 0.01;

    /** Rounded, so that a loss of just eight points is not a hair less. */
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
            return loss() >= (plain ? PLAIN_WIN_GIVEN_UP : WIN_GIVEN_UP) ? Grade.MISSED_WIN : Grade.GOOD;
        }
        if (best.isClaimedWon() && loss() < WIN_GIVEN_UP) {
            return Grade.GOOD;
        }
        // A poor win rate is that of strong players. Against anyone else the game is still open until it is thrown
        // away.
        boolean thrownAway = played.isLost() && !best.isLost();
        if (loss() >= BLUNDER || (thrownAway && played.score().compareTo(PLAIN_LOSS) <= 0)) {
            return Grade.BLUNDER;
        }
        if (loss() >= MISTAKE) {
            return Grade.MISTAKE;
        }
        return loss() >= (thrownAway ? LAST_CHANCE : INACCURACY) ? Grade.INACCURACY : Grade.GOOD;
    }

    boolean isLosing() {
        return played.isLost() && grade().isFault();
    }
}
