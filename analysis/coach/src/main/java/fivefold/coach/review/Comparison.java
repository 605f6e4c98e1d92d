package fivefold.coach.review;

import fivefold.game.study.Grade;
import fivefold.game.study.Score;
import fivefold.study.review.Thresholds;

/**
 * The move that was played beside the best one, both for the side that had the choice. They may be the same.
 *
 * @param circumstance what counts beside the scores
 */
record Comparison(Assessment best, Assessment played, Circumstance circumstance) {
    private static final double WIN_GIVEN_UP = 0.15;

    /** A five, an open four or a four-three. */
    private static final Score PLAIN_WIN = new Score.Proven(5);

    /** A four or an open three that was left unanswered. */
    private static final Score PLAIN_LOSS = new Score.Proven(-4);

    enum Circumstance {
        NONE,
        /** The move was the only one that stopped a five. */
        ONLY_BLOCK,
        /** In a lost position, it left a four or an open three that could be stopped, or it was forbidden. */
        THREAT_IGNORED,
        /** In a lost position, another move would have lasted far longer. */
        LOSES_SOONER
    }

    Comparison(Assessment best, Assessment played) {
        this(best, played, Circumstance.NONE);
    }

    boolean isHopeless() {
        return Thresholds.isHopeless(best.score());
    }

    /** Rounded, so that a loss of just eight points is not a hair less. */
    double loss() {
        return Math.round(1e4 * (best.score().winRate() - played.score().winRate())) / 1e4;
    }

    Grade grade() {
        return switch (circumstance) {
            case ONLY_BLOCK -> Grade.FORCED;
            case THREAT_IGNORED -> Grade.BLUNDER;
            case LOSES_SOONER -> Grade.MISTAKE;
            case NONE -> isHopeless() ? Grade.LOST : gradeByLoss();
        };
    }

    private Grade gradeByLoss() {
        if (best.equals(played)) {
            return Grade.BEST;
        }
        if (best.isWon() && !played.isLost()) {
            // A win that was not found is not a win disproved, so only one that was plain to see is held to closely.
            boolean plainlyMissed = best.score().compareTo(PLAIN_WIN) >= 0 && !played.isWon();
            return plainlyMissed || loss() >= WIN_GIVEN_UP ? Grade.MISSED_WIN : Grade.GOOD;
        }
        if (best.isClaimedWon() && loss() < WIN_GIVEN_UP) {
            return Grade.GOOD;
        }
        // A poor win rate is that of strong players. Against anyone else the game is still open until it is thrown
        // away.
        boolean thrownAway = Thresholds.isHopeless(played.score()) && loss() >= Thresholds.HOPELESS;
        double counted = loss() + (thrownAway ? Thresholds.INACCURACY : 0);
        if (counted >= Thresholds.BLUNDER || (played.isLost() && played.score().compareTo(PLAIN_LOSS) <= 0)) {
            return Grade.BLUNDER;
        }
        if (counted >= Thresholds.MISTAKE) {
            return Grade.MISTAKE;
        }
        return counted >= Thresholds.INACCURACY ? Grade.INACCURACY : Grade.GOOD;
    }

    boolean isLosing() {
        return played.isLost() && !isHopeless() && grade().isFault();
    }
}
