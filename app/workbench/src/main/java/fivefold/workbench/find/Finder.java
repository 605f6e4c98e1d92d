package fivefold.workbench.find;

import static java.util.Objects.requireNonNull;

import fivefold.game.GameException;
import fivefold.game.Position;
import fivefold.game.edit.Cursor;
import fivefold.game.find.Hit;
import fivefold.game.find.PositionQuery;
import fivefold.game.find.Query;
import fivefold.game.find.Search;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.threads.Daemons;
import fivefold.workbench.desk.Desk;
import fivefold.workbench.desk.Document;
import fivefold.workbench.desk.Notices;
import fivefold.workbench.desk.Pointing;
import fivefold.workbench.desk.Signal;
import fivefold.workbench.desk.Tool;
import fivefold.workbench.tasks.Scheduler;
import fivefold.workbench.tasks.Task;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.jspecify.annotations.Nullable;

/** The latest search, which runs in the background, and the hit that the user has come to. */
@Creatable
@Singleton
public final class Finder {
    private static final Messages TEXT = Messages.of(Finder.class);

    private final Scheduler scheduler;
    private final Signal changed = new Signal();
    private final Desk desk;
    private final Pointing pointing;
    private final Notices notices;
    private @Nullable Run run;
    private int current = -1;

    private record Run(Document document, Search search, Task<Search> task) {}

    @Inject
    Finder(Scheduler scheduler, Desk desk, Pointing pointing, Notices notices) {
        this.scheduler = scheduler;
        this.desk = desk;
        this.pointing = pointing;
        this.notices = notices;
        desk.changed().listen(() -> {
            if (run != null && !desk.documents().contains(run.document())) {
                replace(null);
            }
        });
    }

    /** Fires when a search begins and when another hit is shown. A running search is to be polled. */
    Signal changed() {
        return changed;
    }

    /** Searches all chapters of a record, unless making the query is refused. */
    public void start(Document document, Supplier<Query> query) {
        try {
            Search search = new Search(document.source().study(), query.get());
            Task<Search> task = scheduler.start("Fivefold search", progress -> {
                search.run();
                return search;
            }).onFailure(failure -> notices.warn(scheduler.explain(failure)));
            notices.clear();
            replace(new Run(document, search, task));
        } catch (GameException refusal) {
            notices.warn(refusal.getMessage());
        }
    }

    public void findPosition() {
        Position position = desk.active().position();
        start(desk.active(), () -> new PositionQuery(position));
    }

    void stop() {
        if (run != null) {
            run.task().cancel();
        }
    }

    @Nullable
    Search search() {
        return run == null ? null : run.search();
    }

    /** Whether the latest search was of the active record as it is now. */
    @SuppressWarnings("ReferenceEquality") // any edit gives a new study
    boolean isFresh() {
        return run != null && run.search().study() == desk.active().source().study();
    }

    List<Hit> hits() {
        return run == null ? List.of() : run.search().hits();
    }

    /** The index of the hit last shown, or -1. */
    int current() {
        return current;
    }

    /** Shows the next hit, or with -1 the one before, going round at the ends. */
    public void turn(int by) {
        int count = hits().size();
        if (count == 0) {
            notices.warn(TEXT.get("noHits"));
        } else {
            show(Math.floorMod((current < 0 && by < 0 ? 0 : current) + by, count));
        }
    }

    void show(int index) {
        Document document = requireNonNull(run).document();
        Hit hit = hits().get(index);
        Cursor place = hit.in(document.source().study());
        current = index;
        if (place == null) {
            notices.warn(TEXT.get("gone"));
        } else {
            desk.activate(document);
            if (document.tool() == Tool.SHAPE) {
                document.use(Tool.PLAY);
            }
            document.jumpTo(place);
            pointing.highlight(document, hit.points());
        }
        changed.fire();
    }

    /** Where the search stands, in words. */
    String summary() {
        return run == null
                ? TEXT.get("idle")
                : TEXT.get(
                        "state." + Ids.of(run.search().state()),
                        hits().size(),
                        run.document().name());
    }

    private void replace(@Nullable Run next) {
        stop();
        run = next;
        current = -1;
        pointing.clearHighlight();
        changed.fire();
    }
}
