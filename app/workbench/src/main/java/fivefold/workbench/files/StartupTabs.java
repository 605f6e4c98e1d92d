package fivefold.workbench.files;

import fivefold.game.text.Messages;
import fivefold.records.recovery.Draft;
import fivefold.records.recovery.Recovered;
import fivefold.session.events.Notices;
import fivefold.session.files.Bookmark;
import fivefold.session.files.Bookmarks;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.recovery.JournalService;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.session.tasks.Task;
import fivefold.workbench.ui.Problems;
import fivefold.workbench.ui.TaskDialogs;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.eclipse.swt.widgets.Display;
import org.jspecify.annotations.Nullable;

/**
 * What a start opens: the tabs of the last run with their unsaved edits, then the files on the command line; or else
 * the welcome sample. From then on it notes the tabs for the next start.
 */
public final class StartupTabs {
    private static final Messages TEXT = Messages.of(StartupTabs.class);

    /** The steps of this long share one write of the settings. */
    private static final int GATHER_MILLIS = 400;

    private final OpenRecords openRecords;
    private final Settings settings;
    private final Opener opener;
    private final JournalService journals;
    private final Notices notices;
    private final Bookmarks bookmarks;
    private final ReadAhead ahead;
    private final Deque<Tab> returning = new ArrayDeque<>();
    private final Deque<Tab> named = new ArrayDeque<>();
    private @Nullable Task<Recovered> recovering;
    private Recovered recovered = new Recovered(List.of(), List.of());
    private @Nullable Document front;
    private boolean showing;
    private boolean settled;
    private boolean noteDue;
    private boolean quitting;

    /** @param ready whether showing it would neither wait nor ask */
    private record Tab(BooleanSupplier ready, Supplier<@Nullable Document> show, boolean inFront) {}

    @Inject
    StartupTabs(OpenRecords openRecords, Settings settings, Opener opener, JournalService journals, Notices notices) {
        this.openRecords = openRecords;
        this.settings = settings;
        this.opener = opener;
        this.journals = journals;
        this.notices = notices;
        this.bookmarks = new Bookmarks(openRecords, settings, journals);
        this.ahead = new ReadAhead(openRecords, opener);
    }

    /** Starts reading, which goes on while the window is being built. */
    public void begin(List<Path> files, Samples samples) {
        recovering = TaskDialogs.start(TEXT.get("recovering"), journals::recover);
        List<Bookmark> last = bookmarks.stored();
        Set<Path> inJournals = new HashSet<>();
        for (Bookmark bookmark : last) {
            Path file = bookmark.file();
            if (file != null && bookmark.journal().isEmpty()) {
                ahead.read(file);
            } else if (file != null) {
                inJournals.add(file);
            }
        }
        files.stream().filter(file -> !inJournals.contains(file)).forEach(ahead::read);
        files.forEach(file -> named.add(tabOf(file, null)));
        if (last.isEmpty() && files.isEmpty() && !settings.get(Setting.WELCOMED)) {
            Task<Opener.Arrival> sample = opener.read(samples.welcome(), null, true);
            named.add(new Tab(() -> sample.result() != null, () -> opener.receive(sample), true));
        }
        settings.set(Setting.WELCOMED, true);
    }

    /** Opens what has been read by now, so that the first paint shows it. It never waits. */
    public void showReady() {
        if (recovering != null && recovering.result() != null) {
            plan();
            showWhile(tab -> tab.ready().getAsBoolean());
        }
    }

    /** Waits for the rest, with a window to show progress and faults in. */
    public void showRest() {
        showAll();
        settled = true;
        openRecords.changed().listen(this::noteSoon);
        noteSoon();
        List<String> unsaved = recovered.records().stream()
                .map(Recovered.Entry::draft)
                .filter(Draft::unsaved)
                .map(Draft::name)
                .toList();
        List<String> faults = recovered.faults();
        // The studies must not outlive their tabs.
        recovered = new Recovered(List.of(), List.of());
        if (!faults.isEmpty()) {
            Problems.warn(TEXT.get("recovering"), String.join("\n\n", faults));
        }
        if (!unsaved.isEmpty()) {
            notices.inform(TEXT.get("recovered", unsaved.size(), unsaved.get(0)));
        }
    }

    /** Opens the files of a later start, after all that are still on their way. */
    public void open(List<Path> files) {
        files.forEach(file -> named.add(tabOf(file, null)));
        if (!showing) {
            showAll();
        }
    }

    /** Notes the tabs for the last time. */
    public void quit() {

        if (settled) {
            bookmarks.update();
        }
        quitting = true;
    }

    private void showAll() {
        showing = true;
        try {
            plan();
            showWhile(tab -> true);
        } finally {
            showing = false;
            front = null;
            ahead.clear();
        }
    }

    /** A journal goes before its file. One that no bookmark names still comes back, as the last tab. */
    private void plan() {
        if (recovering == null) {
            return;
        }
        recovered = Objects.requireNonNullElse(TaskDialogs.await(recovering), recovered);
        recovering = null;
        List<Recovered.Entry> left = new ArrayList<>(recovered.records());
        for (Bookmark bookmark : bookmarks.stored()) {

            Path file = bookmark.file();
            Recovered.Entry entry = takeEntry(bookmark, left);
            if (entry != null) {
                returning.add(tabOf(entry, bookmarks.wasInFront(bookmark)));
            } else if (file != null) {
                returning.add(tabOf(file, bookmark));
            }
        }
        left.forEach(entry -> returning.add(tabOf(entry, false)));
    }

    private static Recovered.@Nullable Entry takeEntry(Bookmark bookmark, List<Recovered.Entry> entries) {
        for (int i = 0; i < entries.size(); i++) {
            Recovered.Entry entry = entries.get(i);
            Draft.Source source = entry.draft().source();
            if (entry.journal().id().equals(bookmark.journal())
                    || (source != null && source.file().equals(bookmark.file()))) {
                return entries.remove(i);
            }
        }
        return null;
    }

    private void showWhile(Predicate<Tab> wanted) {
        for (Deque<Tab> tabs : List.of(returning, named)) {
            while (!tabs.isEmpty()) {
                if (quitting || !wanted.test(tabs.getFirst())) {
                    return;
                }
                Tab tab = tabs.removeFirst();
                Document document = tab.show().get();
                front = document != null && tab.inFront() ? document : front;
                if (front != null) {
                    openRecords.activate(front);
                }
            }
        }
    }

    private Tab tabOf(Path file, @Nullable Bookmark bookmark) {
        return new Tab(
                () -> ahead.isReady(file, bookmark),
                () -> ahead.show(file, bookmark),
                bookmark == null || bookmarks.wasInFront(bookmark));
    }

    private Tab tabOf(Recovered.Entry entry, boolean inFront) {
        return new Tab(() -> true, () -> journals.restore(entry), inFront);
    }

    private void noteSoon() {
        if (!noteDue) {
            noteDue = true;
            Display.getCurrent().timerExec(GATHER_MILLIS, () -> {
                noteDue = false;
                if (!quitting) {
                    bookmarks.update();
                }
            });
        }
    }
}
