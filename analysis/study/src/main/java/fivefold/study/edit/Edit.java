package fivefold.study.edit;

import fivefold.game.study.Study;

/** A change to a study, as plain data. Applying one is a pure function, so it may be worked out on any thread. */
public sealed interface Edit permits MoveEdit, NoteEdit, ChapterEdit, LibraryEdit, DetourEdit {
    /** Where the edit is made. Undoing it returns there. */
    Cursor at();

    /**
     * The changed study, and the place in it that shows the change.
     *
     * @throws GameException if the edit is not possible there, saying why
     * @throws java.util.concurrent.CancellationException if the thread is interrupted during a long edit
     */
    Snapshot applyTo(Study study);

    /** Whether the cost grows with the tree and not only with the path, so that a large study needs a progress bar. */
    default boolean walksTree() {
        return false;
    }

    /** Whether this is more of the same typing as the edit before, and so is undone with it. */
    default boolean continues(Edit previous) {
        return false;
    }

    /** What to call it after "Undo". */
    default String label() {
        return Checks.TEXT.get("label." + getClass().getSimpleName());
    }
}
