package fivefold.session.recovery;

import fivefold.records.recovery.Draft;
import fivefold.session.records.Document;
import fivefold.session.records.FileOrigin;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.StoredFile;
import fivefold.study.edit.Snapshot;

/** Between an open record and what its journal holds. */
final class Drafts {
    private Drafts() {}

    static boolean isWorthKeeping(Document document) {
        return document.mode().outlastsRun() && !document.isBlank();
    }

    static Draft of(Document document) {
        StoredFile file = document.file().stored();
        FileOrigin origin = document.file().origin();
        Draft.Source source =
                file == null ? null : new Draft.Source(file.path(), file.stamp(), origin.format(), origin.encoding());
        Snapshot kept = document.kept();
        return new Draft(document.name(), source, document.isDirty(), kept.study(), kept.cursor());
    }

    /** The record remembers its file as it was, so a change made since is noticed as any other would be. */
    static Document open(Draft draft, OpenRecords openRecords) {
        Draft.Source source = draft.source();
        // Two windows may have left edits of one file, and only one tab can be that file's.
        Document document = source == null || openRecords.showing(source.file()) != null
                ? Document.untitled(draft.name(), draft.study())
                : Document.of(
                        new StoredFile(source.file(), source.stamp()),
                        new FileOrigin(source.format(), source.encoding()),
                        draft.study());
        if (draft.unsaved()) {
            document.setFile(document.file().unsaved());
        }
        document.moveTo(draft.cursor());
        return document;
    }
}
