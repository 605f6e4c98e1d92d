package fivefold.engine.builtin.search;

import fivefold.engine.builtin.network.Calibration;
import fivefold.game.Position;
import fivefold.game.study.Score;

/** Scores as the search holds them: an {@code int} for the side to move, with proofs counted in plies from the root. */
public final class Values {
    public static final int DRAW = 0;
    public static final int MAX_ESTIMATE = 5_000;
    public static final int INFINITE = Score.WIN + 1;

    private Values() {}

    public static int winAt(int ply) {
        return Score.WIN - ply;
    }

    public static int lossAt(int ply) {
        return -winAt(ply);
    }

    /** Keeps an estimate from passing for a proof. */
    public static int clamp(int estimate) {
        return Math.max(-MAX_ESTIMATE, Math.min(MAX_ESTIMATE, estimate));
    }

    public static boolean isWin(int value) {
        return value > MAX_ESTIMATE;
    }

    public static boolean isLoss(int value) {
        return value < -MAX_ESTIMATE;
    }

    public static boolean isDecisive(int value) {
        return isWin(value) || isLoss(value);
    }

    /** The plies from the root to the five of a decisive value. */
    public static int distance(int value) {
        return Score.WIN - Math.abs(value);
    }

    /** The same value with its distance counted from {@code plies} further down the line. */
    public static int nearer(int value, int plies) {
        return isDecisive(value) ? value + Integer.signum(value) * plies : value;
    }

    public static Score toScore(int value, Position position) {
        return isDecisive(value)
                ? new Score.Proven(Integer.signum(value) * distance(value))
                : Calibration.SHIPPED.estimate(value, position);
    }
}
