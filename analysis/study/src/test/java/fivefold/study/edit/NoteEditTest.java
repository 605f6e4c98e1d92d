package fivefold.study.edit;

import static fivefold.game.notation.Notation.parsePoint;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.game.GameException;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Extras;
import fivefold.game.study.Glyph;
import fivefold.game.study.Limits;
import fivefold.game.study.Marks;
import fivefold.game.study.Notes;
import fivefold.game.study.Signpost;
import fivefold.game.study.Study;
import org.junit.jupiter.api.Test;

class NoteEditTest {
    private final Study study = Sketch.study("a1 i9");
    private final Cursor at = Sketch.cursor(study, "a1");
    private final History history = new History(new Snapshot(study, at));

    @Test
    void eachNoteIsSetAndRemovedByItself() {
        Marks marks = Marks.NONE.withLabel(parsePoint("g7"), "A");
        Evaluation analysis = Sketch.analysisOf(history.now().position());
        history.apply(new NoteEdit.SetComment(at, "Far out."));
        history.apply(new NoteEdit.SetGlyph(at, Glyph.DUBIOUS));
        history.apply(new NoteEdit.SetMarks(at, marks));
        history.apply(new NoteEdit.StoreAnalysis(at, analysis));
        assertThat(history.now().node().notes())
                .isEqualTo(new Notes("Far out.", Glyph.DUBIOUS, marks, analysis, Signpost.NONE, Extras.NONE));

        history.apply(new NoteEdit.SetComment(at, ""));
        history.apply(new NoteEdit.SetGlyph(at, null));
        history.apply(new NoteEdit.SetMarks(at, Marks.NONE));
        history.apply(new NoteEdit.StoreAnalysis(at, null));
        assertThat(history.now().study()).isEqualTo(study);
    }

    @Test
    void theLimitOnACommentCountsBytes() {
        String full = "é".repeat(Limits.COMMENT_BYTES / 2);
        assertThat(new NoteEdit.SetComment(at, full)
                        .applyTo(study)
                        .node()
                        .notes()
                        .comment())
                .isEqualTo(full);
        assertRefused(new NoteEdit.SetComment(at, full + "."), "at most 1 MB");
    }

    @Test
    void notesThatDoNotFitTheirPlaceAreRefused() {
        assertRefused(new NoteEdit.SetGlyph(Cursor.START, Glyph.GOOD), "has no move");
        assertRefused(new NoteEdit.SetMarks(at, Marks.NONE.withLabel(parsePoint("p1"), "A")), "p1 is off the board");
        assertRefused(
                new NoteEdit.StoreAnalysis(
                        at, Sketch.analysisOf(study.chapter(0).start())),
                "not of this position");
    }

    private void assertRefused(Edit edit, String reason) {
        assertThatThrownBy(() -> edit.applyTo(study))
                .isInstanceOf(GameException.class)
                .hasMessageContaining(reason);
    }
}
