package fivefold.study.edit;

import fivefold.game.Point;
import fivefold.game.study.Chapter;
import fivefold.game.study.NodePath;
import fivefold.game.study.Signpost;
import fivefold.game.study.Study;
import fivefold.study.review.ReviewedGame;
import java.util.List;
import java.util.function.DoubleConsumer;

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

    /**
     * Takes over a study that has been worked out already, as one step. In a history it stands for a merge, which would
     * otherwise keep the whole other study in memory.
     */
    record Adopt(Cursor at, String label, Snapshot result) implements LibraryEdit {
        @Override
        public Snapshot applyTo(Study study) {
            return result;
        }
    }

    /** Replaces the review of a chapter, which need not be the cursor's. The cursor stays on its move if it can. */
    record StoreReview(Cursor at, int chapter, ReviewedGame game) implements LibraryEdit {
        @Override
        public Snapshot applyTo(Study study) {
            Study reviewed = study.withChapter(chapter, ReviewTrees.reviewed(study.chapter(chapter), game));
            Checks.requireRoomFor(reviewed.moveCount());
            return new Snapshot(study, at).retracedIn(reviewed);
        }

        @Override
        public boolean walksTree() {
            return true;
        }
    }

    /** Takes the review out of the cursor's chapter. */
    record RemoveReview(Cursor at) implements LibraryEdit {
        @Override
        public Snapshot applyTo(Study study) {
            Snapshot from = new Snapshot(study, at);
            Chapter bare =
                    from.chapter().withRoot(ReviewTrees.stripped(from.chapter().root()));
            return from.retracedIn(from.withChapter(bare).study());
        }

        @Override
        public boolean walksTree() {
            return true;
        }
    }

    /** An edit that brings in moves from elsewhere, and can tell what it did. It only ever adds. */
    sealed interface Import extends LibraryEdit {
        /** {@code progress} is told from 0 to 1. */
        Imported work(Study study, DoubleConsumer progress);

        @Override
        default Snapshot applyTo(Study study) {
            return work(study, done -> {}).after();
        }

        @Override
        default boolean walksTree() {
            return true;
        }
    }

    /** Unites each chapter of another study with one that starts alike, the cursor's if it can, or else adds it. */
    record Merge(Cursor at, Study other) implements Import {
        @Override
        public Imported work(Study study, DoubleConsumer progress) {
            return new StudyMerge(study, at, new ImportCounter(study, other.moveCount(), progress)).merge(other);
        }
    }

    /** Unites a branch with the node at the cursor. */
    record PasteBranch(Cursor at, Branch branch) implements Import {
        @Override
        public Imported work(Study study, DoubleConsumer progress) {
            ImportCounter tally =
                    new ImportCounter(study, branch.chapter().root().movesBelow(), progress);
            return new BranchPaste(new Snapshot(study, at), tally).paste(branch);
        }
    }
}
