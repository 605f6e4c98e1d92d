package fivefold.coach.review;

import fivefold.engine.builtin.BuiltInEngine;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.study.Score;
import fivefold.prover.search.Conclusion;
import fivefold.prover.search.MemoryStorage;
import fivefold.prover.search.Prover;
import java.time.Duration;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Proves the positions of one game lost. Each proof builds on those of the later positions. */
final class LossProver {
    private final Prover.Means means;
    private final BooleanSupplier stop;

    LossProver(int threads, BooleanSupplier stop) {
        this.means = new Prover.Means(new MemoryStorage(), new BuiltInEngine(), threads);
        this.stop = stop;
    }

    /** For the side to move; null if no verified proof of this side's win is found in time. */
    @Nullable
    Assessment prove(Position position, Side winner, Duration time) {
        long end = System.nanoTime() + time.toNanos();
        Conclusion found = new Prover(position, Set.of(winner), means)
                .run(Prover.Listener.NONE, () -> stop.getAsBoolean() || System.nanoTime() - end >= 0);
        Stopping.throwIfAsked(stop);
        if (found.proof() == null) {
            return null;
        }
        int plies = position.toMove() == winner ? found.plies() : -found.plies();
        return new Assessment(new Score.Proven(plies), Assessment.pointsOf(found.line()), 0);
    }
}
