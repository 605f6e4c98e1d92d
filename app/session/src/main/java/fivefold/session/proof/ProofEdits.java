package fivefold.session.proof;

import fivefold.game.Symmetry;
import fivefold.game.study.Node;
import fivefold.game.study.Study;
import fivefold.session.events.Notices;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.tasks.Scheduler;
import fivefold.study.edit.Branch;
import fivefold.study.edit.Imported;
import fivefold.study.edit.LibraryEdit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Adds proofs to records, each as one edit, at their position wherever that is by now. An edit waits while a game, an
 * exercise or the user's tried moves are on the board. For the UI thread.
 */
final class ProofEdits {
    private final OpenRecords openRecords;
    private final Scheduler scheduler;
    private final Notices notices;
    private final LineVisits visits;
    private final List<Addition> waiting = new ArrayList<>();

    /**
     * A tree to unite with the position at the end of a line.
     *
     * @param added told how many moves were new; not at all if the record was closed or has no place for them
     */
    record Addition(Document document, RecordLine line, Node tree, String label, LongConsumer added) {}

    ProofEdits(OpenRecords openRecords, Scheduler scheduler, Notices notices, LineVisits visits) {
        this.openRecords = openRecords;
        this.scheduler = scheduler;
        this.notices = notices;
        this.visits = visits;
        openRecords.changed().listen(() -> {
            List<Addition> again = List.copyOf(waiting);
            waiting.clear();
            again.forEach(this::add);
        });
    }

    void add(Addition addition) {
        Document document = addition.document;
        if (!openRecords.documents().contains(document)) {
            return;
        }
        if (!visits.canEdit(document)) {
            waiting.add(addition);
            return;
        }
        Study study = document.kept().study();
        scheduler
                .start(addition.label, progress -> Optional.ofNullable(united(study, addition)))
                .onFailure(failure -> notices.warn(scheduler.explain(failure)))
                .onResult(result -> result.ifPresent(imported -> commit(addition, study, imported)));
    }

    private static @Nullable Imported united(Study study, Addition addition) {
        RecordLine line = addition.line;
        RecordLine.Found found = line.findIn(study);
        if (found == null) {
            return null;
        }
        Branch branch =
                new Branch(Branch.behind(line.start(), line.moves(), addition.tree), found.plies(), Symmetry.IDENTITY);
        return new LibraryEdit.PasteBranch(found.cursor(), branch).work(study, done -> {});
    }

    @SuppressWarnings("ReferenceEquality") // any edit made meanwhile gives a new study
    private void commit(Addition addition, Study before, Imported imported) {
        Document document = addition.document;
        if (document.kept().study() == before
                && visits.canEdit(document)
                && openRecords.documents().contains(document)) {
            visits.adopt(document, addition.label, imported.after().study());
            addition.added.accept(imported.count(Imported.Count.MOVES_ADDED));
        } else {
            add(addition);
        }
    }
}
