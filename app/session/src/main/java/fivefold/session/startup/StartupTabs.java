package fivefold.session.startup;

import fivefold.game.text.Messages;
import fivefold.records.recovery.Draft;
import fivefold.records.recovery.Recovered;
import fivefold.session.events.Notices;
import fivefold.session.files.FilePrompts;
import fivefold.session.files.Opener;
import fivefold.session.files.Samples;
import fivefold.session.records.Document;
import fivefold.session.records.HomeTab;
import fivefold.session.records.OpenRecords;
import fivefold.session.recovery.JournalService;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.session.tasks.Pending;
import fivefold.session.tasks.Scheduler;
import fivefold.session.tasks.Sequence;
import fivefold.session.tasks.Task;
import java.nio.file.Path;
import java.time.Duration;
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
import org.jspecify.annotations.Nullable;

/**
 * What a start opens: the tabs of the last run with their unsaved edits, then the files on the command line; or else
 * the Learn home, with the welcome sample behind it. From then on it notes the tabs for the next start.
 */
public final class StartupTabs {
    private static final Messages TEXT = Messages.of(StartupTabs.class);

    /** The steps of this long share one write of the settings. */
    private static final Duration GATHER = Duration.ofMillis(400);

    /** Where the first start opens the sample game: of two blocks, one loses. */
    private static final int WELCOME_PLY = 10;

    private final OpenRecords openRecords;
    private final Settings settings;
    private final Opener opener;
    private final JournalService journals;
    private final Notices notices;
    private final Scheduler scheduler;
    private final FilePrompts prompts;
    private final Sequence rounds = new Sequence();
    private final Bookmarks bookmarks;
    private final ReadAhead ahead;
    private final Deque<Tab> returning = new ArrayDeque<>();
    private final Deque<Tab> named = new ArrayDeque<>();
    private @Nullable Task<Recovered> recovering;
    private Recovered recovered = new Recovered(List.of(), List.of());
    private @Nullable Document front;

    private boolean settled;
    private boolean noteDue;
    private boolean quitting;

    /** @param ready whether showing it would neither wait nor ask */
    private record Tab(BooleanSupplier ready, Supplier<Pending<Document>> show, boolean inFront) {}

    public StartupTabs(
            OpenRecords openRecords,
            Settings settings,
            Opener opener,
            JournalService journals,
            Notices notices,
            Scheduler scheduler,
            FilePrompts prompts) {
        this.scheduler = scheduler;
        this.prompts = prompts;
        this.openRecords = openRecords;
        this.settings = settings;
        this.opener = opener;
        this.journals = journals;
        this.notices = notices;
        this.bookmarks = new Bookmarks(openRecords, settings, journals);
        this.ahead = new ReadAhead(openRecords, opener, scheduler);
    }

    /** Starts reading, which goes on while the window is being built. */
    public void begin(List<Path> files, Samples samples) {
        recovering = scheduler.start(TEXT.get("recovering"), journals::recover);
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
        boolean first = last.isEmpty() && files.isEmpty() && !settings.get(Setting.WELCOMED);
        if (first || (files.isEmpty() && bookmarks.wasLearning())) {
            named.add(new Tab(() -> true, () -> Pending.of(HomeTab.show(openRecords)), true));
        }
        if (first) {
            Task<Opener.ReadFile> sample = opener.read(samples.welcome(), null, true);
            named.add(new Tab(
                    () -> sample.poll() != null, () -> opener.receive(sample).onResult(this::welcome), false));
        }
        settings.set(Setting.WELCOMED, true);
    }

    private void welcome(Document sample) {
        sample.moveTo(sample.line().prefix(Math.min(WELCOME_PLY, sample.line().depth())));
    }

    /** Opens what has been read by now, so that the first paint shows it. It never waits. */
    public void showReady() {
        if (recovering != null && recovering.poll() != null) {
            plan();
            showWhile(tab -> tab.ready().getAsBoolean());
        }
    }

    /** Opens the rest, with a window to show progress and faults in. */
    public void showRest() {
        showAll().onEnd(this::settle);
    }

    private void settle() {
        if (quitting) {
            return;
        }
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
            prompts.warn(TEXT.get("recovering"), String.join("\n\n", faults));
        }
        if (!unsaved.isEmpty()) {
            notices.inform(TEXT.get("recovered", unsaved.size(), unsaved.get(0)));
        }
    }

    /** Opens the files of a later start, after all that are still on their way. */
    public void open(List<Path> files) {
        files.forEach(file -> named.add(tabOf(file, null)));
        showAll();
    }

    /** Notes the tabs for the last time. */
    void quit() {

        if (settled) {
            bookmarks.update();
        }
        quitting = true;
    }

    private Pending<Boolean> showAll() {
        return rounds.add(() -> {
            Pending<Recovered> found = recovering == null ? Pending.none() : scheduler.waitFor(recovering);
            return found.always(() -> {
                        plan();
                        return showWhile(tab -> true);
                    })
                    .onEnd(() -> {
                        front = null;
                        ahead.clear();
                    });
        });
    }

    /** A journal goes before its file. One that no bookmark names still comes back, as the last tab. */
    private void plan() {
        if (recovering == null) {
            return;
        }
        recovered = Objects.requireNonNullElse(recovering.result(), recovered);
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

    private Pending<Boolean> showWhile(Predicate<Tab> wanted) {
        Deque<Tab> tabs = returning.isEmpty() ? named : returning;
        if (quitting || tabs.isEmpty() || !wanted.test(tabs.getFirst())) {
            return Pending.of(true);
        }
        Tab tab = tabs.removeFirst();
        return tab.show()
                .get()
                .onResult(document -> front = tab.inFront() ? document : front)
                .always(() -> {
                    if (front != null) {
                        openRecords.activate(front);
                    }
                    return showWhile(wanted);
                });
    }

    private Tab tabOf(Path file, @Nullable Bookmark bookmark) {
        return new Tab(
                () -> ahead.isReady(file, bookmark),
                () -> ahead.show(file, bookmark),
                bookmark == null || bookmarks.wasInFront(bookmark));
    }

    private Tab tabOf(Recovered.Entry entry, boolean inFront) {
        return new Tab(() -> true, () -> Pending.of(journals.restore(entry)), inFront);
    }

    private void noteSoon() {
        if (!noteDue) {
            noteDue = true;
            scheduler.after(GATHER, () -> {
                noteDue = false;
                if (!quitting) {
                    bookmarks.update();
                }
            });
        }
    }
}
