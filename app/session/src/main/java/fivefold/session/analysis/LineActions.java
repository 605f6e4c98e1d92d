package fivefold.session.analysis;

import fivefold.game.notation.Notation;
import fivefold.game.study.Candidate;
import fivefold.game.text.Messages;
import fivefold.session.events.Notices;
import fivefold.session.records.Document;
import fivefold.session.records.Editor;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.MoveEdit;
import java.util.List;

/** What the user can do with an engine's line. */
public final class LineActions {
    private static final Messages TEXT = Messages.of(LineActions.class);

    private final Editor editor;
    private final Notices notices;

    public LineActions(Editor editor, Notices notices) {
        this.editor = editor;
        this.notices = notices;
    }

    public void playFirstMove(Document document, Candidate line) {
        editor.apply(document, new MoveEdit.Play(document.cursor(), List.of(line.move())));
    }

    /** Stores the whole line and goes to its first move, ready to be stepped through. */
    public void addToTree(Document document, Candidate line) {
        Cursor from = document.cursor();
        editor.apply(document, new MoveEdit.Play(from, List.copyOf(line.pv())));
        document.moveTo(document.now().path().prefix(from.path().depth() + 1));
        notices.inform(TEXT.get("added", Notation.spaced(line.pv())));
    }
}
