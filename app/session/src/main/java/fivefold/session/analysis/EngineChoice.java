package fivefold.session.analysis;

import fivefold.engine.Engine;
import org.jspecify.annotations.Nullable;

/**
 * The engines that analyse.
 *
 * @param main feeds the board and every view
 * @param second gives a second opinion in the Evaluation view, or null
 * @param threads shared between the two
 */
public record EngineChoice(Engine main, @Nullable Engine second, int threads) {
    int threadsEach() {
        return second == null ? threads : Math.max(1, threads / 2);
    }
}
