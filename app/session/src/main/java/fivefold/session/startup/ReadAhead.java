package fivefold.session.startup;

import fivefold.records.files.Loaded;
import fivefold.session.files.Opener;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.tasks.Pending;
import fivefold.session.tasks.Scheduler;
import fivefold.session.tasks.Task;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Files that are read before it is their turn to be shown. A bookmark goes with one that was open in the last run. */
final class ReadAhead {
    private final OpenRecords openRecords;
    private final Opener opener;
    private final Scheduler scheduler;
    private final Map<Path, Task<Opener.ReadFile>> readings = new HashMap<>();

    ReadAhead(OpenRecords openRecords, Opener opener, Scheduler scheduler) {
        this.scheduler = scheduler;
        this.openRecords = openRecords;
        this.opener = opener;
    }

    /** Starts reading, unless that has been done. */
    Task<Opener.ReadFile> read(Path file) {
        return readings.computeIfAbsent(file, unread -> opener.read(file, null, false));
    }

    /** Whether showing the file would neither wait nor ask. */
    boolean isReady(Path file, @Nullable Bookmark bookmark) {
        if (openRecords.showing(file) != null) {
            return true;
        }
        Opener.ReadFile read = read(file).poll();
        return read != null
                && (bookmark != null || isPlain(read.loaded()))
                && !read.loaded().isPartial()
                && correction(read, bookmark) == null;
    }

    /** A dialog that opened before the window would lose the keyboard to it. */
    private static boolean isPlain(Loaded loaded) {
        return !loaded.collection()
                && loaded.warnings().isEmpty()
                && !loaded.study().opensAsLesson();
    }

    Pending<Document> show(Path file, @Nullable Bookmark bookmark) {
        Document known = openRecords.showing(file);
        if (known != null) {
            return Pending.of(known);
        }
        Task<Opener.ReadFile> reading = read(file);
        readings.remove(file);
        if (bookmark == null) {
            return opener.receive(reading);
        }
        return scheduler
                .waitFor(reading)
                .then(read -> {
                    Charset chosen = correction(read, bookmark);
                    return opener.restore(chosen == null ? reading : opener.read(file, chosen, false));
                })
                .onResult(document ->
                        document.jumpTo(bookmark.cursorIn(document.kept().study())));
    }

    /** Lets go of what was read in vain. */
    void clear() {
        readings.clear();
    }

    private static @Nullable Charset correction(Opener.ReadFile read, @Nullable Bookmark bookmark) {
        return bookmark == null ? null : bookmark.correctionOf(read.loaded().encoding(), read.file());
    }
}
