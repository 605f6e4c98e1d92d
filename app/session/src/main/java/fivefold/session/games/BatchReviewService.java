package fivefold.session.games;

import fivefold.coach.review.SeriesReviewer;
import fivefold.database.games.Filter;
import fivefold.database.players.BatchReview;
import fivefold.game.text.Messages;
import fivefold.session.events.Notices;
import fivefold.session.events.Signal;
import fivefold.session.tasks.Scheduler;
import fivefold.session.tasks.Work;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reviews the games that pass the filter in the background, while live analysis gives way. For the UI thread. */
public final class BatchReviewService {
    private static final Messages TEXT = Messages.of(BatchReviewService.class);

    private final Signal progressed = new Signal();
    private final Signal stored = new Signal();
    private final Scheduler scheduler;
    private final GameCollection gameCollection;
    private final Function<BooleanSupplier, SeriesReviewer> reviewers;
    private final Notices notices;
    /** What stops the work that is running. */
    private @Nullable AtomicBoolean running;

    private volatile String state = "";

    /** {@code reviewers} gives one with the user's engine and effort, which stops when it is told. */
    public BatchReviewService(
            Scheduler scheduler,
            GameCollection gameCollection,
            Function<BooleanSupplier, SeriesReviewer> reviewers,
            Notices notices) {
        this.scheduler = scheduler;
        this.gameCollection = gameCollection;
        this.reviewers = reviewers;
        this.notices = notices;
    }

    /** Fires when the work begins, advances or ends. */
    public Signal progressed() {
        return progressed;
    }

    /** Fires when a game's review has been stored. */
    public Signal stored() {
        return stored;
    }

    public boolean isRunning() {
        return running != null;
    }

    /** How far it has come, in words. */
    public String state() {
        return running == null ? "" : state;
    }

    /** Starts, or stops and keeps the games that are finished. */
    public void toggle() {
        if (running != null) {
            running.set(true);
            return;
        }
        Filter filter = gameCollection.filter();
        AtomicBoolean stopped = new AtomicBoolean();
        SeriesReviewer reviewer = reviewers.apply(stopped::get);
        Work<Integer> reviewing = gameCollection.work(
                (games, progress) -> new BatchReview(games, reviewer::review, listener()).run(games.select(filter)));
        state = "";
        running = stopped;
        scheduler
                .search("Fivefold review", reviewing)
                .onResult(count -> notices.inform(TEXT.get(stopped.get() ? "reviewed.stopped" : "reviewed", count)))
                .onFailure(failure -> notices.warn(TEXT.get("reviewed.failed", scheduler.explain(failure))))
                .onEnd(() -> {
                    running = null;
                    progressed.fire();
                });
        progressed.fire();
    }

    private BatchReview.Listener listener() {
        return new BatchReview.Listener() {
            @Override
            public void progressed(int number, int count, double share) {
                state = TEXT.get("reviewing", number, count, share);
                progressed.fireOn(scheduler.ui());
            }

            @Override
            public void stored() {
                stored.fireOn(scheduler.ui());
            }
        };
    }
}
