package fivefold.session.board;

import fivefold.game.Position;
import fivefold.game.study.Chapter;
import fivefold.session.records.Document;
import fivefold.session.tasks.Scheduler;
import fivefold.session.tasks.Task;
import fivefold.study.edit.Snapshot;
import fivefold.study.library.Place;
import fivefold.study.library.Surroundings;
import org.jspecify.annotations.Nullable;

/** Looks, off the UI thread, for the continuations of a record's position that are stored turned or in another order. */
public final class TranspositionFinder {
    private final Document document;
    private final Scheduler scheduler;
    private @Nullable Snapshot lookedAt;
    private @Nullable Task<?> looking;

    public TranspositionFinder(Document document, Scheduler scheduler) {
        this.document = document;
        this.scheduler = scheduler;
    }

    /** Catches up with the record, and with whether the user wants to see such continuations at all. */
    @SuppressWarnings("ReferenceEquality") // each step and each edit gives a new snapshot
    public void refresh(boolean wanted) {
        Snapshot now = wanted ? document.now() : null;
        if (now == lookedAt) {
            return;
        }
        lookedAt = now;
        if (looking != null) {
            looking.cancel();
        }
        Chapter chapter = document.source().chapter();
        Place place = document.place();
        Position seen = document.position();
        if (now == null) {
            document.continuations().update(Surroundings.own(place, seen.size()));
            return;
        }
        looking = scheduler
                .start("transpositions", progress -> Surroundings.search(chapter, place, seen))
                .onResult(found -> {
                    if (now == lookedAt) {
                        document.continuations().update(found);
                    }
                });
    }
}
