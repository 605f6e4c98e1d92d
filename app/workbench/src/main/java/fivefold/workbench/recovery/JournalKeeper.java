package fivefold.workbench.recovery;

import static java.util.Objects.requireNonNull;

import fivefold.records.files.Progress;
import fivefold.records.recovery.Journal;
import fivefold.records.recovery.JournalFolder;
import fivefold.records.recovery.Recovered;
import fivefold.workbench.desk.Desk;
import fivefold.workbench.desk.Document;
import fivefold.workbench.desk.Signal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Has a journal kept of every record on the desk that no file holds. For the UI thread, which it never holds up. */
public final class JournalKeeper implements AutoCloseable {
    private final Signal changed = new Signal();
    private final Desk desk;
    private final JournalFolder folder;
    private final Executor uiThread;
    private final Runnable stopFollowing;
    private final Map<Document, Charge> charges = new HashMap<>();
    /** Journals whose records are on their way to the desk. All are taken on there, so each hears of an edit last. */
    private final Map<Document, Journal> recovered = new HashMap<>();

    private final List<Scribe> finishing = new ArrayList<>();

    private record Charge(Scribe scribe, Runnable stopListening) {}

    public JournalKeeper(Desk desk, Path folder, Executor uiThread) {
        this.desk = desk;
        this.folder = new JournalFolder(folder);
        this.uiThread = uiThread;
        this.stopFollowing = desk.changed().listen(this::follow);
        follow();
    }

    /** Fires when a journal can no longer be written, and when it can again. */
    public Signal changed() {
        return changed;
    }

    /** Finds what earlier runs have left. This alone reads the disk, and is not for the UI thread. */
    public Recovered recover(Progress progress) {
        return folder.recover(progress);
    }

    /** Puts a recovered record on the desk, and goes on with its journal. */
    public Document restore(Recovered.Entry entry) {
        Document document = Drafts.open(entry.draft(), desk);
        recovered.put(document, entry.journal());
        desk.open(document);
        return document;
    }

    /** The identifier of the journal from which the record would come back; null if it needs none. */
    public @Nullable String journalOf(Document document) {
        Charge charge = charges.get(document);
        return charge == null
                        || !document.isWorthRecovering()
                        || Drafts.of(document).isOnFile()
                ? null
                : charge.scribe.journalId();
    }

    /** Why the record's unsaved changes would not survive a crash, in a sentence for the user; null if they would. */
    public @Nullable String faultOf(Document document) {
        Charge charge = charges.get(document);
        Throwable failure = charge == null || !document.isDirty() ? null : charge.scribe.failure();
        return failure == null ? null : folder.explain(failure);
    }

    /** Has the journals of all unsaved records written at once, and gives the records that would not come back. */
    public CompletableFuture<List<Document>> flush() {
        Map<Document, CompletableFuture<Boolean>> kept = new LinkedHashMap<>();
        desk.documents().stream()
                .filter(Document::isDirty)
                .forEach(document -> kept.put(
                        document,
                        document.isWorthRecovering()
                                ? requireNonNull(charges.get(document)).scribe.flush()
                                : CompletableFuture.completedFuture(false)));
        return CompletableFuture.allOf(kept.values().toArray(CompletableFuture<?>[]::new))
                .thenApply(done -> kept.entrySet().stream()
                        .filter(entry -> !entry.getValue().join())
                        .map(Map.Entry::getKey)
                        .toList());
    }

    /** The user quits, and has given up the unsaved edits of these records. */
    public void giveUp(List<Document> documents) {
        stopFollowing.run();
        documents.stream().filter(charges::containsKey).forEach(document -> release(document, true));
    }

    /** Waits for the disk. What was not given up comes back at the next start. */
    @Override
    public void close() {
        stopFollowing.run();
        List.copyOf(charges.keySet()).forEach(document -> release(document, false));
        try {
            for (Scribe scribe : finishing) {
                scribe.awaitFinish();
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    private void follow() {
        List<Document> open = desk.documents();
        for (Document document : open) {
            if (!charges.containsKey(document)) {
                takeOn(document, Objects.requireNonNullElseGet(recovered.remove(document), folder::newJournal));
            }
        }
        for (Document document : List.copyOf(charges.keySet())) {
            if (!open.contains(document)) {
                release(document, true);
            }
        }
    }

    private void takeOn(Document document, Journal journal) {
        Scribe scribe = new Scribe(journal, () -> uiThread.execute(changed::fire));
        Runnable keep = () -> scribe.keep(document.isWorthRecovering() ? Drafts.of(document) : null);
        charges.put(document, new Charge(scribe, document.changed().listen(keep)));
        keep.run();
    }

    private void release(Document document, boolean givenUp) {
        Charge charge = requireNonNull(charges.remove(document));
        charge.stopListening.run();
        if (givenUp) {
            charge.scribe.keep(null);
        }
        charge.scribe.finish();
        finishing.removeIf(Scribe::isFinished);
        finishing.add(charge.scribe);
    }
}
