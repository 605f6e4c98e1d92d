package fivefold.study.edit;

import fivefold.game.study.Evaluation;
import fivefold.game.study.Glyph;
import fivefold.game.study.Marks;
import fivefold.game.study.Notes;
import fivefold.game.study.Question;
import fivefold.game.study.Study;
import org.jspecify.annotations.Nullable;

/** Edits to the notes of one node. */
public sealed interface NoteEdit extends Edit {
    Notes change(Notes notes);

    @Override
    default Snapshot applyTo(Study study) {
        return new Snapshot(study, at()).withNotes(this::change);
    }

    /** Replaces the comment; "" removes it. */
    record SetComment(Cursor at, String comment) implements NoteEdit {
        @Override
        public Notes change(Notes notes) {
            Checks.requireFits(comment);
            return notes.withComment(comment);
        }

        @Override
        public boolean continues(Edit previous) {
            return previous instanceof SetComment && previous.at().equals(at);
        }
    }

    /** Replaces the glyph; null removes it. */
    record SetGlyph(Cursor at, @Nullable Glyph glyph) implements NoteEdit {
        @Override
        public Notes change(Notes notes) {
            Checks.requireMove(at);
            return notes.withGlyph(glyph);
        }
    }

    /** Replaces all the marks. */
    record SetMarks(Cursor at, Marks marks) implements NoteEdit {
        @Override
        public Snapshot applyTo(Study study) {
            Checks.requireOnBoard(
                    marks.points(), study.chapter(at.chapter()).start().size());
            return NoteEdit.super.applyTo(study);
        }

        @Override
        public Notes change(Notes notes) {
            marks.labels().values().forEach(Checks::requireFits);
            return notes.withMarks(marks);
        }
    }

    /** Replaces what a lesson asks in the node's position; null removes it. */
    record SetQuestion(Cursor at, @Nullable Question question) implements NoteEdit {
        @Override
        public Snapshot applyTo(Study study) {
            if (question != null) {
                Checks.requireOnBoard(
                        question.points(), study.chapter(at.chapter()).start().size());
            }
            return NoteEdit.super.applyTo(study);
        }

        @Override
        public Notes change(Notes notes) {
            if (question != null) {
                question.texts().forEach(Checks::requireFits);
            }
            return notes.withQuestion(question);
        }
    }

    /** Replaces the title of a lesson's page; "" removes it. */
    record SetPageTitle(Cursor at, String title) implements NoteEdit {
        @Override
        public Notes change(Notes notes) {
            Checks.requireFits(title);
            return notes.withPageTitle(title);
        }
    }

    /** Keeps an evaluation of the node's position in the record; null removes it. */
    record StoreAnalysis(Cursor at, @Nullable Evaluation analysis) implements NoteEdit {
        @Override
        public Snapshot applyTo(Study study) {
            if (analysis != null) {
                Checks.requirePlayable(analysis, new Snapshot(study, at).position());
            }
            return NoteEdit.super.applyTo(study);
        }

        @Override
        public Notes change(Notes notes) {
            return notes.withAnalysis(analysis);
        }
    }
}
