package fivefold.workbench.files;

import fivefold.workbench.desk.Desk;
import fivefold.workbench.desk.Document;
import fivefold.workbench.settings.Setting;
import fivefold.workbench.settings.Settings;
import fivefold.workbench.ui.Background;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a start opens: the tabs of the last run, then the files on the command line; or else the welcome sample. */
public final class Reopening {
    private static final String OPEN = "open";
    private static final Setting<String> ACTIVE = Setting.text("active");

    private final Desk desk;
    private final Settings settings;
    private final Opener opener;
    private final Deque<Pending> pending = new ArrayDeque<>();

    private record Pending(
            Background<Opener.Arrival> reading, @Nullable Bookmark bookmark) {}

    private @Nullable Document front;

    @Inject
    Reopening(Desk desk, Settings settings, Opener opener) {
        this.desk = desk;
        this.settings = settings;
        this.opener = opener;
    }

    /** Starts reading, which goes on while the window is being built. */
    public void begin(List<Path> named, Samples samples) {
        settings.list(OPEN).stream()
                .flatMap(Bookmark::parse)
                .forEach(bookmark -> pending.add(new Pending(opener.read(bookmark.file(), null, false), bookmark)));
        named.forEach(file -> pending.add(new Pending(opener.read(file, null, false), null)));
        if (pending.isEmpty() && !settings.get(Setting.WELCOMED)) {
            pending.add(new Pending(opener.read(samples.welcome(), null, true), null));
        }
        settings.set(Setting.WELCOMED, true);
    }

    /** Puts on the desk what has been read by now, so that the first paint shows it. It never waits. */
    public void showReady() {
        while (!pending.isEmpty() && pending.getFirst().reading().hasSucceeded()) {
            show(pending.removeFirst());
        }
    }

    /** Waits for the rest, with a window to show progress and faults in. */
    public void showRest() {
        while (!pending.isEmpty()) {
            show(pending.removeFirst());
        }
    }

    /** Notes the open files for the next start. */
    public void remember() {
        List<String> bookmarks = new ArrayList<>();
        for (Document document : desk.documents()) {
            Path file = document.file();
            if (file != null) {
                bookmarks.add(Bookmark.of(file, document.cursor()).text());
            }
        }
        settings.setList(OPEN, bookmarks);
        settings.set(ACTIVE, Objects.toString(desk.active().file(), ""));
    }

    private void show(Pending next) {
        Document document = opener.receive(next.reading());
        Bookmark bookmark = next.bookmark();
        if (document != null && bookmark != null) {
            document.moveTo(bookmark.cursorIn(document.now().study()));
        }
        if (document != null && (bookmark == null || bookmark.file().toString().equals(settings.get(ACTIVE)))) {
            front = document;
        }
        if (front != null) {
            desk.activate(front);
        }
    }
}
