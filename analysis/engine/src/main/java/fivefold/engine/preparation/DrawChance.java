package fivefold.engine.preparation;

import fivefold.engine.builtin.network.Calibration;
import fivefold.engine.builtin.network.Evaluator;
import fivefold.engine.builtin.network.Network;
import fivefold.game.Position;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Score;
import fivefold.study.review.Claims;
import java.util.OptionalDouble;

/** The chance of a draw that goes with the built-in engine's win rate. It is not stored, as it takes no search. */
public final class DrawChance {
    private DrawChance() {}

    /**
     * The chance after an evaluation's first line. It is empty for a proof, for another engine's score, and until a search
     * has loaded the network: the window asks too, and must not wait for a file.
     */
    public static OptionalDouble of(Position position, Evaluation evaluation) {
        Candidate best = evaluation.best();
        if (best == null
                || !best.isScored()
                || !(best.score() instanceof Score.Estimate)
                || !evaluation.engine().equals(Claims.OWN_ENGINE)
                || !Network.isLoaded(position.rule())) {
            return OptionalDouble.empty();
        }
        return OptionalDouble.of(
                Calibration.SHIPPED.drawChance(best.score().winRate(), new Evaluator(position).drawLogOdds()));
    }
}
