package fivefold.session.recovery;

import static java.util.Objects.requireNonNull;

import fivefold.records.files.Progress;
import fivefold.records.recovery.Journal;
import fivefold.records.recovery.JournalFolder;
import fivefold.records.recovery.Recovered;
import fivefold.session.events.Signal;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.tasks.Work;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Has a journal kept of every open record that no file holds. For the UI thread, which it never holds up. */
public final class JournalService implements AutoCloseable {
    private final Signal changed = new Signal();
    private final OpenRecords openRecords;
    private final JournalFolder folder;
    private final Executor uiThread;
    private final Runnable stopFollowing;
    private final Map<Document, Journaled> journaled = new HashMap<>();
    /** Journals whose records are about to be opened. All are taken on then, so each hears of an edit last. */
    private final Map<Document, Journal> recovered = new HashMap<>();

    private final List<JournalWriter> finishing = new ArrayList<>();

    private record Journaled(JournalWriter writer, Runnable stopListening) {}

    public JournalService(OpenRecords openRecords, Path folder, Executor uiThread) {
        this.openRecords = openRecords;
        this.folder = new JournalFolder(folder);
        this.uiThread = uiThread;
        this.stopFollowing = openRecords.changed().listen(this::follow);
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

    /** Opens a recovered record, and goes on with its journal. */
    public Document restore(Recovered.Entry entry) {
        Document document = Drafts.open(entry.draft(), openRecords);
        recovered.put(document, entry.journal());
        openRecords.open(document);
        return document;
    }

    /** The identifier of the journal from which the record would come back; null if it needs none. */
    public @Nullable String journalOf(Document document) {
        Journaled kept = journaled.get(document);
        return kept == null
                        || !Drafts.isWorthKeeping(document)
                        || Drafts.of(document).isOnFile()
                ? null
                : kept.writer.journalId();
    }

    /** Why the record's unsaved changes would not survive a crash, in a sentence for the user; null if they would. */
    public @Nullable String faultOf(Document document) {
        Journaled kept = journaled.get(document);
        Throwable failure = kept == null || !document.isDirty() ? null : kept.writer.failure();
        return failure == null ? null : folder.explain(failure);
    }

    /** Has the journals of all unsaved records written at once. The work waits for them, and gives the records that would not come back. */
    public Work<List<Document>> flush() {
        Map<Document, BooleanSupplier> kept = new LinkedHashMap<>();
        openRecords.documents().stream()
                .filter(Document::isDirty)
                .forEach(document -> kept.put(
                        document,
                        Drafts.isWorthKeeping(document)
                                ? requireNonNull(journaled.get(document)).writer.flush()
                                : () -> false));
        return progress -> {
            List<Document> unkept = kept.entrySet().stream()
                    .filter(entry -> !entry.getValue().getAsBoolean())
                    .map(Map.Entry::getKey)
                    .toList();
            if (progress.cancelled()) {
                throw new CancellationException();
            }
            return unkept;
        };
    }

    /** The user quits, and has given up the unsaved edits of these records. */
    public void giveUp(List<Document> documents) {
        stopFollowing.run();
        documents.stream().filter(journaled::containsKey).forEach(document -> release(document, true));
    }

    /** Waits for the disk. What was not given up comes back at the next start. */
    @Override
    public void close() {
        stopFollowing.run();
        List.copyOf(journaled.keySet()).forEach(document -> release(document, false));
        finishing.forEach(JournalWriter::awaitDone);
    }

    private void follow() {
        List<Document> open = openRecords.documents();
        for (Document document : open) {
            if (!journaled.containsKey(document)) {
                beginJournal(document, Objects.requireNonNullElseGet(recovered.remove(document), folder::newJournal));
            }
        }
        for (Document document : List.copyOf(journaled.keySet())) {
            if (!open.contains(document)) {
                release(document, true);
            }
        }
    }

    private void beginJournal(Document document, Journal journal) {
        JournalWriter writer = new JournalWriter(journal, () -> uiThread.execute(changed::fire));
        Runnable keep = () -> writer.keep(Drafts.isWorthKeeping(document) ? Drafts.of(document) : null);
        journaled.put(document, new Journaled(writer, document.changed().listen(keep)));
        keep.run();
    }

    private void release(Document document, boolean givenUp) {
        Journaled kept = requireNonNull(journaled.remove(document));
        kept.stopListening.run();
        if (givenUp) {
            kept.writer.keep(null);
        }
        kept.writer.finish();
        finishing.removeIf(JournalWriter::isFinished);
        finishing.add(kept.writer);
    }
}
