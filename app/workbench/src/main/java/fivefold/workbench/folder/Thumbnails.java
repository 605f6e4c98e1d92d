package fivefold.workbench.folder;

import static java.util.Objects.requireNonNullElse;

import fivefold.session.files.FolderEntry;
import fivefold.session.files.Thumbnail;
import fivefold.workbench.ui.Problems;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Supplier;

/** Reads files as their rows come into sight, the latest first, and remembers the last few hundred. */
final class Thumbnails {
    private static final int REMEMBERED = 500;

    private final Supplier<Function<FolderEntry, Thumbnail>> readers;
    private final Executor worker;
    private final Executor ui;
    private final Runnable arrived;
    private final Map<FolderEntry, Thumbnail> known = new LinkedHashMap<>(16, 0.75f, true);
    private final Deque<FolderEntry> wanted = new ArrayDeque<>();
    private boolean reading;

    /** {@code readers} is asked on the UI thread, and what it gives runs on the worker. */
    Thumbnails(Supplier<Function<FolderEntry, Thumbnail>> readers, Executor worker, Executor ui, Runnable arrived) {
        this.readers = readers;
        this.worker = worker;
        this.ui = ui;
        this.arrived = arrived;
    }

    /** An empty one until the file has been read. */
    Thumbnail of(FolderEntry entry) {
        Thumbnail thumbnail = entry.isFolder() ? Thumbnail.NONE : known.get(entry);
        if (thumbnail == null) {
            wanted.remove(entry);
            wanted.addFirst(entry);
            if (wanted.size() > REMEMBERED / 10) {
                wanted.removeLast();
            }
            readNext();
        }
        return requireNonNullElse(thumbnail, Thumbnail.NONE);
    }

    private void readNext() {
        wanted.removeIf(known::containsKey);
        if (!reading && !wanted.isEmpty()) {
            reading = true;
            FolderEntry entry = wanted.removeFirst();
            Function<FolderEntry, Thumbnail> reader = readers.get();
            worker.execute(() -> {
                Thumbnail thumbnail = read(reader, entry);
                ui.execute(() -> hear(entry, thumbnail));
            });
        }
    }

    private static Thumbnail read(Function<FolderEntry, Thumbnail> reader, FolderEntry entry) {
        try {
            return reader.apply(entry);
        } catch (RuntimeException failure) {
            return new Thumbnail(null, "", Problems.explain(failure));
        }
    }

    private void hear(FolderEntry entry, Thumbnail thumbnail) {
        reading = false;
        known.put(entry, thumbnail);
        if (known.size() > REMEMBERED) {
            known.remove(known.keySet().iterator().next());
        }
        arrived.run();
        readNext();
    }
}
