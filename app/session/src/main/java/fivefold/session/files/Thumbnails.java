package fivefold.session.files;

import static java.util.Objects.requireNonNullElse;

import fivefold.session.tasks.Scheduler;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** Reads files as their rows come into sight, the latest first, and remembers the last few hundred. */
public final class Thumbnails {
    private static final int REMEMBERED = 500;

    private final Supplier<Function<FolderEntry, Thumbnail>> readers;
    private final Scheduler scheduler;
    private final Runnable arrived;
    private final Map<FolderEntry, Thumbnail> known = new LinkedHashMap<>(16, 0.75f, true);
    private final Deque<FolderEntry> wanted = new ArrayDeque<>();
    private boolean reading;

    /** {@code readers} is asked on the UI thread, and what it gives runs in the background. */
    public Thumbnails(Supplier<Function<FolderEntry, Thumbnail>> readers, Scheduler scheduler, Runnable arrived) {
        this.readers = readers;
        this.scheduler = scheduler;
        this.arrived = arrived;
    }

    /** An empty one until the file has been read. */
    public Thumbnail of(FolderEntry entry) {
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
            scheduler
                    .preview("thumbnail", progress -> reader.apply(entry), fault -> new Thumbnail(null, "", fault))
                    .onResult(thumbnail -> hear(entry, thumbnail));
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
