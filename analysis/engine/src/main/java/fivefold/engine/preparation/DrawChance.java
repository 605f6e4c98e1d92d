package fivefold.engine.preparation;

import fivefold.engine.builtin.network.Calibration;
import fivefold.engine.builtin.network.Evaluator;
import fivefold.game.Position;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Score;
import fivefold.study.review.Claims;
import java.util.OptionalDouble;

/** The chance of a draw that goes with the built-in engine's win rate. It is not stored, as it takes no search. */
public final class DrawChance {
    private DrawChance() {}

    /** The chance after an evaluation's first line, if it {@link #goesWith} that. */
    public static OptionalDouble of(Position position, Evaluation evaluation) {
        return goesWith(evaluation) ? OptionalDouble.of(of(logOdds(position), evaluation)) : OptionalDouble.empty();
    }

    /** It does not for a proof, or for another engine's score. */
    public static boolean goesWith(Evaluation evaluation) {
        Candidate best = evaluation.best();
        return best != null
                && best.isScored()
                && best.score() instanceof Score.Estimate
                && evaluation.engine().equals(Claims.OWN_ENGINE);
    }

    /** What the network says of the position. This is the slow part, and may have to read the network's file. */
    public static double logOdds(Position position) {
        return new Evaluator(position).drawLogOdds();
    }

    public static double of(double logOdds, Evaluation evaluation) {
        return Calibration.SHIPPED.drawChance(evaluation.lines().get(0).score().winRate(), logOdds);
    }
}
