package fivefold.workbench.ui;

import fivefold.game.GameException;
import fivefold.game.edit.Edit;
import fivefold.game.edit.Imported;
import fivefold.game.edit.LibraryEdit;
import fivefold.game.edit.MoveEdit;
import fivefold.game.edit.Snapshot;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.workbench.desk.Document;
import fivefold.workbench.desk.Notices;
import org.jspecify.annotations.Nullable;

/** Applies the user's edits: a refusal goes to the status line, and a long edit gets a progress bar. */
public final class Editing {
    private static final Messages TEXT = Messages.of(Editing.class);

    /** A walk of this many nodes takes a few milliseconds. */
    private static final int SMALL_TREE = 30_000;

    private final Notices notices;

    public Editing(Notices notices) {
        this.notices = notices;
    }

    public void apply(Document document, Edit edit) {
        try {
            if (document.mode().ownsMoves()
                    && edit instanceof MoveEdit.Play play
                    && play.moves().size() == 1) {
                // A pass, or a move that was picked in a view.
                document.mode().enter(play.moves().get(0));
            } else if (edit.walksTree() && document.source().study().moveCount() > SMALL_TREE) {
                Edit addressed = document.address(edit);
                Study study = document.source().study();
                Snapshot after = workOut(document, edit, progress -> addressed.applyTo(study));
                if (after != null) {
                    document.commit(addressed, after);
                }
            } else {
                document.apply(edit);
            }
        } catch (GameException refusal) {
            notices.warn(refusal.getMessage());
        }
    }

    /** Merges or pastes, and gives an account of it; null if nothing was done. */
    public @Nullable Imported bringIn(Document document, LibraryEdit.Import edit) {
        Study study = document.source().study();
        Imported imported = workOut(document, edit, progress -> edit.work(study, progress::report));
        if (imported != null) {
            apply(document, new LibraryEdit.Adopt(edit.at(), edit.label(), imported.after()));
        }
        return imported;
    }

    @SuppressWarnings("ReferenceEquality") // any edit made meanwhile gives a new study
    private <T> @Nullable T workOut(Document document, Edit edit, Background.Work<T> work) {
        Study study = document.source().study();
        T result = Background.start(edit.label(), work).await();
        if (result != null && document.source().study() != study) {
            notices.warn(TEXT.get("overtaken", edit.label()));
            return null;
        }
        return result;
    }
}
