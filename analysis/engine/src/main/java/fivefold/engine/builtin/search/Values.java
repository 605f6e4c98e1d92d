package fivefold.engine.builtin.search;

import fivefold.engine.builtin.network.Evaluator;
import fivefold.game.study.Score;

/** Scores as the search holds them: an {@code int} for the side to move, with proofs counted in plies from the root. */
final class Values {
    static final int DRAW = 0;
    static final int MAX_ESTIMATE = 5_000;
    static final int INFINITE = Score.WIN + 1;

    private Values() {}

    static int winAt(int ply) {
        return Score.WIN - ply;
    }

    static int lossAt(int ply) {
        return -winAt(ply);
    }

    /** Keeps an estimate from passing for a proof. */
    static int clamp(int estimate) {
        return Math.max(-MAX_ESTIMATE, Math.min(MAX_ESTIMATE, estimate));
    }

    static boolean isWin(int value) {
        return value > MAX_ESTIMATE;
    }

    static boolean isLoss(int value) {
        return value < -MAX_ESTIMATE;
    }

    static boolean isDecisive(int value) {
        return isWin(value) || isLoss(value);
    }

    /** The plies from the root to the five of a decisive value. */
    static int distance(int value) {
        return Score.WIN - Math.abs(value);
    }

    /** The same value with its distance counted from {@code plies} further down the line. */
    static int nearer(int value, int plies) {
        return isDecisive(value) ? value + Integer.signum(value) * plies : value;
    }

    static Score toScore(int value) {
        return isDecisive(value)
                ? new Score.Proven(Integer.signum(value) * distance(value))
                : Evaluator.calibrated(value);
    }
}
