package fivefold.coach.review;

import fivefold.engine.Engine;
import fivefold.study.review.ReviewedGame;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** Reviews one game after another, each with a fresh judge, and passes over those that need no more. */
public record SeriesReviewer(Engine engine, int threads, Duration timeAMove, BooleanSupplier stop) {
    /** Null if there is nothing to add. A stop is a {@link CancellationException}. */
    public @Nullable ReviewedGame review(ReviewedGame game, DoubleConsumer done) {
        Stopping.throwIfAsked(stop);
        if (Reviewer.isDone(game, engine, timeAMove)) {
            return null;
        }
        try (Judge judge = new Judge(engine, threads, stop)) {
            return Reviewer.review(judge, game, timeAMove, false, (sofar, share) -> done.accept(share));
        }
    }
}
