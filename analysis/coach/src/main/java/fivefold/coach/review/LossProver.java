package fivefold.coach.review;

import java.util.function.BooleanSupplier;
import fivefold.engine.builtin.BuiltInEngine;
import java.util.concurrent.CancellationException;
import fivefold.prover.search.Conclusion;
import java.time.Duration;
import fivefold.prover.search.MemoryStorage;
import org.jspecify.annotations.Nullable;
import fivefold.game.Position;
import fivefold.prover.search.Prover;
import fivefold.game.study.Score;
import java.util.Set;
import fivefold.game.Side;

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
        if (stop.getAsBoolean()) {
            throw new CancellationException();
        }
        if (found.proof() == null) {
            return null;
        }
        int plies = position.toMove() == winner ? found.plies() : -found.plies();
        return new Assessment(new Score.Proven(plies), Assessment.pointsOf(found.line()), 0);
    }
}
