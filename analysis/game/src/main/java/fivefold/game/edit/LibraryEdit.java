package fivefold.game.edit;

import fivefold.game.Point;
import fivefold.game.study.NodePath;
import fivefold.game.study.Signpost;
import fivefold.game.study.Study;
import java.util.List;

/** Edits that reach beyond one node. Their places and points are always those of the study as it is stored. */
public sealed interface LibraryEdit extends Edit {
    /** Replaces the board text and the mark of a move anywhere in the cursor's chapter. The cursor stays. */
    record SetSignpost(Cursor at, NodePath move, Signpost signpost) implements LibraryEdit {
        @Override
        public Snapshot applyTo(Study study) {
            Checks.requireMove(at.withPath(move));
            Checks.requireFits(signpost.text());
            return new Snapshot(study, at.withPath(move))
                    .withNotes(notes -> notes.withSignpost(signpost))
                    .at(at.path());
        }
    }

    /** Adds a move for board text or a mark to stand on. The cursor stays. */
    record AddSignpost(Cursor at, Point point, Signpost signpost) implements LibraryEdit {
        @Override
        public Snapshot applyTo(Study study) {
            Snapshot played = new MoveEdit.Play(at, List.of(point)).applyTo(study);
            return new SetSignpost(at, played.path(), signpost).applyTo(played.study());
        }
    }

    /** Takes over all that was tried in scratch mode, as one step. */
    record KeepTried(Cursor at, Snapshot tried) implements LibraryEdit {
        @Override
        public Snapshot applyTo(Study study) {
            return tried;
        }
    }

    /** An edit that brings in moves from elsewhere, and can tell what it did. It only ever adds. */
    sealed interface Import extends LibraryEdit {
        Imported work(Study study);

        @Override
        default Snapshot applyTo(Study study) {
            return work(study).after();
        }

        @Override
        default boolean walksTree() {
            return true;
        }
    }

    /** Unites each chapter of another study with one that starts alike, the cursor's if it can, or else adds it. */
    record Merge(Cursor at, Study other) implements Import {
        @Override
        public Imported work(Study study) {
            return new StudyMerge(study, at).merge(other);
        }
    }

    /** Unites a branch with the node at the cursor. */
    record PasteBranch(Cursor at, Branch branch) implements Import {
        @Override
        public Imported work(Study study) {
            return new BranchPaste(new Snapshot(study, at)).paste(branch);
        }
    }
}
