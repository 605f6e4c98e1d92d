package fivefold.session.proof;

import fivefold.game.Move;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.TemporaryMode;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.LibraryEdit;
import fivefold.study.edit.MoveEdit;
import fivefold.study.edit.Snapshot;
import fivefold.study.library.TreeWalk;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Shows a line without editing the record: any moves that the record lacks are tried in scratch mode. For the UI thread. */
final class LineVisits {
    private final OpenRecords openRecords;

    /** For each board that a visit has put in scratch mode, the study with the moves that it tried. */
    private final Map<Document, Study> tried = new HashMap<>();

    LineVisits(OpenRecords openRecords) {
        this.openRecords = openRecords;
        openRecords.changed().listen(() -> tried.keySet().retainAll(openRecords.documents()));
    }

    /** Returns false if the board is busy with a game or an exercise, or the record no longer has the line's start. */
    boolean show(Document document, RecordLine line) {
        if (isVisiting(document)) {
            document.endTemporaryMode();
        }
        Study study = document.source().study();
        if (document.mode().hidesStudy()
                || document.mode().ownsMoves()
                || !line.withMoves(List.of()).isWrittenIn(study)) {
            return false;
        }
        openRecords.activate(document);
        NodePath written = line.writtenPart(study.chapter(line.chapter()));
        document.jumpTo(new Cursor(line.chapter(), written));
        List<Move> rest = line.moves().subList(written.depth(), line.moves().size());
        if (!rest.isEmpty()) {
            boolean begins = !document.mode().triesMoves();
            if (begins) {
                TemporaryMode.Scratch.begin(document);
            }
            document.apply(new MoveEdit.Play(document.cursor(), rest));
            if (begins) {
                tried.put(document, document.source().study());
            }
        }
        return true;
    }

    /** Whether the record can take moves now. Those that the user is trying would be lost, but not those of a visit. */
    boolean canEdit(Document document) {
        return document.mode().allowsReshaping() || isVisiting(document);
    }

    /** Takes over a changed study as one edit, and leaves the board on its position if it can. */
    void adopt(Document document, String label, Study changed) {
        RecordLine visited = isVisiting(document) ? RecordLine.of(document.source()) : null;
        if (visited != null) {
            document.endTemporaryMode();
        }
        Snapshot before = document.kept();
        Node root = changed.chapter(before.cursor().chapter()).root();
        Cursor cursor =
                before.cursor().withPath(TreeWalk.retrace(before.chapter().root(), before.path(), root));
        document.apply(new LibraryEdit.Adopt(before.cursor(), label, new Snapshot(changed, cursor)));
        if (visited != null && document.equals(openRecords.active())) {
            show(document, visited);
        }
    }

    @SuppressWarnings("ReferenceEquality") // any move that the user tries gives a new study
    private boolean isVisiting(Document document) {
        return document.mode().triesMoves()
                && document.mode().canKeepTried()
                && tried.get(document) == document.source().study();
    }
}
