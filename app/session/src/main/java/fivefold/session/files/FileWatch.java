package fivefold.session.files;

import fivefold.engine.threads.WorkQueue;
import fivefold.game.study.Study;
import fivefold.session.events.Signal;
import fivefold.session.records.Document;
import fivefold.session.records.FileState;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.StoredFile;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.stream.Stream;

/**
 * Notices when the file of an open record is changed or removed. It polls, which works on network drives too, where
 * the system tells of nothing.
 */
public final class FileWatch implements AutoCloseable {
    private static final Duration PERIOD = Duration.ofMillis(600);

    private final Signal changed = new Signal();
    private final OpenRecords openRecords;
    private final Executor uiThread;
    private final WorkQueue poller = new WorkQueue("file watch");
    private volatile List<StoredFile> watched = List.of();

    /** The poller's: the files that differed at its last look, each with what it saw instead. */
    private Map<StoredFile, StoredFile> suspects = Map.of();

    /** The UI thread's: the differences that have lasted. */
    private Map<StoredFile, StoredFile> differences = Map.of();

    private final Map<StoredFile, StoredFile> accepted = new HashMap<>();

    /** What each missing file held, in case it returns as it was, as on a drive that is plugged in again. */
    private final Map<StoredFile, Study> missed = new HashMap<>();

    public enum Status {
        UNCHANGED,
        CHANGED,
        REMOVED
    }

    public FileWatch(OpenRecords openRecords, Executor uiThread) {
        this.openRecords = openRecords;
        this.uiThread = uiThread;
        openRecords.changed().listen(this::follow);
        follow();
    }

    public void start() {
        poller.execute(this::look);
        poller.every(PERIOD, this::look);
    }

    @Override
    public void close() {
        poller.close();
    }

    public Signal changed() {
        return changed;
    }

    /** What has become of the record's file, unless the user has accepted that. */
    public Status statusOf(Document document) {
        StoredFile file = document.file().stored();
        StoredFile onDisk = file == null ? null : differences.get(file);
        if (onDisk == null || onDisk.equals(accepted.get(file))) {
            return Status.UNCHANGED;
        }
        return onDisk.exists() ? Status.CHANGED : Status.REMOVED;
    }

    /** The user stays with the record as it is here, which no file holds any more. Saving will still ask. */
    public void accept(Document document) {
        StoredFile file = document.file().stored();
        StoredFile onDisk = file == null ? null : differences.get(file);
        if (file != null && onDisk != null) {
            accepted.put(file, onDisk);
            document.setFile(document.file().unsaved());
        }
    }

    /** A difference counts at the second look: programs, this one too, pass through odd states while they save. */
    void look() {
        Map<StoredFile, StoredFile> before = suspects;
        Map<StoredFile, StoredFile> seen = new HashMap<>();
        Set<StoredFile> unchanged = new HashSet<>();
        for (StoredFile file : watched) {
            StoredFile onDisk = StoredFile.lookAt(file.path());
            if (onDisk.equals(file)) {
                unchanged.add(file);
            } else {
                seen.put(file, onDisk);
            }
        }
        suspects = seen;
        if (!before.isEmpty()) {
            Map<StoredFile, StoredFile> lasting = new HashMap<>(before);
            lasting.keySet().retainAll(seen.keySet());
            lasting.replaceAll((file, earlier) -> {
                StoredFile later = seen.getOrDefault(file, earlier);
                return later.exists() ? later : earlier;
            });
            uiThread.execute(() -> notice(lasting, unchanged));
        }
    }

    private void notice(Map<StoredFile, StoredFile> lasting, Set<StoredFile> unchanged) {
        if (lasting.equals(differences)) {
            return;
        }
        differences = lasting;
        for (Document document : openRecords.documents()) {
            StoredFile file = document.file().stored();
            Study held = file != null && unchanged.contains(file) ? missed.remove(file) : null;
            if (file != null && held != null) {
                document.setFile(FileState.of(file, document.file().origin(), held));
            } else if (file != null && statusOf(document) == Status.REMOVED) {
                if (!document.isDirty()) {
                    missed.put(file, document.kept().study());
                }
                document.setFile(document.file().unsaved());
            }
        }
        accepted.keySet().retainAll(differences.keySet());
        changed.fire();
    }

    private void follow() {
        watched = openRecords.documents().stream()
                .flatMap(document -> Stream.ofNullable(document.file().stored()))
                .toList();
        missed.keySet().retainAll(watched);
    }
}
