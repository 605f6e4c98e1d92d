package fivefold.session.analysis;

import fivefold.engine.preparation.DrawChance;
import fivefold.game.Position;
import fivefold.game.study.Evaluation;
import fivefold.session.tasks.LatestQuery;
import fivefold.session.tasks.Scheduler;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** Asks the network about the position in view, off the UI thread, and remembers the answer. For the UI thread. */
final class DrawChances {
    private final LatestQuery query;
    private final Runnable answered;
    private @Nullable Position asked;
    private OptionalDouble logOdds = OptionalDouble.empty();

    DrawChances(Scheduler scheduler, Runnable answered) {
        this.query = new LatestQuery(scheduler.ui(), scheduler::explain);
        this.answered = answered;
    }

    OptionalDouble of(Position position, Evaluation evaluation) {
        if (!DrawChance.goesWith(evaluation)) {
            return OptionalDouble.empty();
        }
        if (!position.equals(asked)) {
            asked = position;
            logOdds = OptionalDouble.empty();
            // A network that cannot be read is the engine's to report.
            query.ask(progress -> DrawChance.logOdds(position), this::receive, failure -> {});
        }
        return logOdds.stream().map(odds -> DrawChance.of(odds, evaluation)).findAny();
    }

    private void receive(double odds) {
        logOdds = OptionalDouble.of(odds);
        answered.run();
    }
}
