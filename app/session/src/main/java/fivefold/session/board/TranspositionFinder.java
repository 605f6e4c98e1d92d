package fivefold.session.board;

import fivefold.game.Position;
import fivefold.game.study.Chapter;
import fivefold.session.records.Document;
import fivefold.study.edit.Snapshot;
import fivefold.study.library.Place;
import fivefold.study.library.Surroundings;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** Looks, off the UI thread, for the continuations of a record's position that are stored turned or in another order. */
public final class TranspositionFinder {
    private final Document document;
    private final Executor worker;
    private final Executor ui;
    private @Nullable Snapshot lookedAt;
    private @Nullable FutureTask<?> looking;

    public TranspositionFinder(Document document, Executor worker, Executor ui) {
        this.document = document;
        this.worker = worker;
        this.ui = ui;
    }

    /** Catches up with the record, and with whether the user wants to see such continuations at all. */
    @SuppressWarnings("ReferenceEquality") // each step and each edit gives a new snapshot
    public void steer(boolean wanted) {
        Snapshot now = wanted ? document.now() : null;
        if (now == lookedAt) {
            return;
        }
        lookedAt = now;
        if (looking != null) {
            looking.cancel(true);
        }
        Chapter chapter = document.source().chapter();
        Place place = document.place();
        Position seen = document.position();
        if (now == null) {
            document.surround(Surroundings.own(place, seen.size()));
            return;
        }
        looking = new FutureTask<>(
                () -> {
                    Surroundings found = Surroundings.search(chapter, place, seen);
                    ui.execute(() -> {
                        if (now == lookedAt) {
                            document.surround(found);
                        }
                    });
                },
                true);
        worker.execute(looking);
    }
}
