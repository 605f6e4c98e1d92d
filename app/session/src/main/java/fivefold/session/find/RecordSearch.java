package fivefold.session.find;

import static java.util.Objects.requireNonNull;

import fivefold.game.GameException;
import fivefold.game.Position;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.session.events.Notices;
import fivefold.session.events.Signal;
import fivefold.session.help.PlatformKeys;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.Pointing;
import fivefold.session.records.Tool;
import fivefold.session.tasks.Scheduler;
import fivefold.session.tasks.Task;
import fivefold.study.edit.Cursor;
import fivefold.study.find.Hit;
import fivefold.study.find.PositionQuery;
import fivefold.study.find.Query;
import fivefold.study.find.Search;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The latest search, which runs in the background, and the hit that the user has come to. */
public final class RecordSearch {
    private static final Messages TEXT = Messages.of(RecordSearch.class);

    private final Scheduler scheduler;
    private final Signal changed = new Signal();
    private final OpenRecords openRecords;
    private final Pointing pointing;
    private final Notices notices;
    private @Nullable Run run;
    private int current = -1;

    private record Run(Document document, Search search, Task<Search> task) {}

    public RecordSearch(Scheduler scheduler, OpenRecords openRecords, Pointing pointing, Notices notices) {
        this.scheduler = scheduler;
        this.openRecords = openRecords;
        this.pointing = pointing;
        this.notices = notices;
        openRecords.changed().listen(() -> {
            if (run != null && !openRecords.documents().contains(run.document())) {
                replace(null);
            }
        });
    }

    /** Fires when a search begins and when another hit is shown. A running search is to be polled. */
    public Signal changed() {
        return changed;
    }

    /** Searches all chapters of a record, unless making the query is refused. */
    public void start(Document document, Supplier<Query> query) {
        try {
            Search search = new Search(document.source().study(), query.get());
            Task<Search> task = scheduler
                    .start("Fivefold search", progress -> {
                        search.run();
                        return search;
                    })
                    .onFailure(failure -> notices.warn(scheduler.explain(failure)));
            notices.clear();
            replace(new Run(document, search, task));
        } catch (GameException refusal) {
            notices.warn(refusal.getMessage());
        }
    }

    public void findPosition() {
        Position position = openRecords.active().position();
        start(openRecords.active(), () -> new PositionQuery(position));
    }

    public void stop() {
        if (run != null) {
            run.task().cancel();
        }
    }

    public @Nullable Search search() {
        return run == null ? null : run.search();
    }

    /** Whether the latest search was of the active record as it is now. */
    @SuppressWarnings("ReferenceEquality") // any edit gives a new study
    public boolean isFresh() {
        return run != null
                && run.search().study() == openRecords.active().source().study();
    }

    public List<Hit> hits() {
        return run == null ? List.of() : run.search().hits();
    }

    /** The index of the hit last shown, or -1. */
    public int current() {
        return current;
    }

    /** Shows the next hit, or with -1 the one before, going round at the ends. */
    public void turn(int by) {
        int count = hits().size();
        if (count == 0) {
            notices.warn(PlatformKeys.current().reword(TEXT.get("noHits")));
        } else {
            show(Math.floorMod((current < 0 && by < 0 ? 0 : current) + by, count));
        }
    }

    public void show(int index) {
        Document document = requireNonNull(run).document();
        Hit hit = hits().get(index);
        Cursor place = hit.in(document.source().study());
        current = index;
        if (place == null) {
            notices.warn(TEXT.get("gone"));
        } else {
            openRecords.activate(document);
            if (document.tools().inHand() == Tool.SHAPE) {
                document.tools().use(Tool.PLAY);
            }
            document.jumpTo(place);
            pointing.highlight(document, hit.points());
        }
        changed.fire();
    }

    /** Where the search stands, in words. */
    public String summary() {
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
