package fivefold.workbench.ui;

import fivefold.game.GameException;
import fivefold.game.edit.Edit;
import fivefold.game.edit.Snapshot;
import fivefold.game.study.Study;
import fivefold.workbench.desk.Document;
import fivefold.workbench.desk.Notices;
import fivefold.workbench.desk.TreeSize;

/** Applies the user's edits: a refusal goes to the status line, and a long edit gets a progress bar. */
public final class Editing {
    /** A walk of this many nodes takes a few milliseconds. */
    private static final int SMALL_TREE = 30_000;

    private final Notices notices;

    public Editing(Notices notices) {
        this.notices = notices;
    }

    @SuppressWarnings("ReferenceEquality") // any edit made meanwhile gives a new study
    public void apply(Document document, Edit edit) {
        Study study = document.now().study();
        if (edit.walksTree() && TreeSize.exceeds(document.now().chapter().root(), SMALL_TREE)) {
            Snapshot after = Background.start(edit.label(), progress -> edit.applyTo(study))
                    .await();
            if (after != null && document.now().study() == study) {
                document.commit(edit, after);
            }
            return;
        }
        try {
            document.apply(edit);
        } catch (GameException refusal) {
            notices.warn(refusal.getMessage());
        }
    }
}
