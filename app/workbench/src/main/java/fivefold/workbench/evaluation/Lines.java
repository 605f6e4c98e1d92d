package fivefold.workbench.evaluation;

import fivefold.game.edit.Cursor;
import fivefold.game.edit.MoveEdit;
import fivefold.game.notation.Notation;
import fivefold.game.study.Candidate;
import fivefold.game.text.Messages;
import fivefold.workbench.desk.Document;
import fivefold.workbench.desk.Notices;
import fivefold.workbench.ui.Editing;
import jakarta.inject.Inject;
import java.util.List;
import org.eclipse.e4.core.di.annotations.Creatable;

/** What the user can do with an engine's line. */
@Creatable
public final class Lines {
    private static final Messages TEXT = Messages.of(Lines.class);

    private final Editing editing;
    private final Notices notices;

    @Inject
    Lines(Editing editing, Notices notices) {
        this.editing = editing;
        this.notices = notices;
    }

    public void playFirstMove(Document document, Candidate line) {
        editing.apply(document, new MoveEdit.Play(document.cursor(), List.of(line.move())));
    }

    /** Stores the whole line and goes to its first move, ready to be stepped through. */
    public void addToTree(Document document, Candidate line) {
        Cursor from = document.cursor();
        editing.apply(document, new MoveEdit.Play(from, List.copyOf(line.pv())));
        document.moveTo(document.now().path().prefix(from.path().depth() + 1));
        notices.inform(TEXT.get("added", Notation.spaced(line.pv())));
    }
}
