package fivefold.study.edit;

import static fivefold.game.notation.Notation.parseMoves;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.game.GameException;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Study;
import org.junit.jupiter.api.Test;

class HistoryTest {
    private final Study study = Sketch.study("h8 i9");
    private final Cursor first = Sketch.cursor(study, "h8");
    private final Cursor second = Sketch.cursor(study, "h8 i9");
    private final History history = new History(new Snapshot(study, first));

    @Test
    void undoReturnsToWhereTheEditWasMadeAndRedoToWhereItLed() {
        history.apply(new MoveEdit.Play(first, parseMoves("g7")));
        Snapshot edited = history.now();
        history.moveTo(Cursor.START);
        history.undo();
        assertThat(history.now()).isEqualTo(new Snapshot(study, first));
        assertThat(history.nextRedo().label()).isEqualTo("Move");
        history.redo();
        assertThat(history.now()).isEqualTo(edited);
    }

    @Test
    void withNothingToUndoOrRedoNothingHappens() {
        history.undo();
        history.redo();
        assertThat(history.now()).isEqualTo(new Snapshot(study, first));
    }

    @Test
    void aNewEditEndsRedoButFollowingAStoredMoveOrARefusalDoesNot() {
        history.apply(new MoveEdit.Delete(second));
        history.undo();
        history.apply(new MoveEdit.Play(first, parseMoves("i9")));
        assertThatThrownBy(() -> history.apply(new MoveEdit.Delete(Cursor.START)))
                .isInstanceOf(GameException.class);
        assertThat(history.now()).isEqualTo(new Snapshot(study, second));
        assertThat(history.nextUndo()).isNull();
        assertThat(history.nextRedo()).isNotNull();

        type(second, "x");
        assertThat(history.nextRedo()).isNull();
    }

    @Test
    void typingIsUndoneInOneStep() {
        type(first, "Good");
        assertThat(undoAll()).isOne();
        history.redo();
        assertThat(history.now().node().notes().comment()).isEqualTo("Good");
    }

    @Test
    void typingElsewhereIsANewStep() {
        type(first, "One");
        type(second, "Two");
        history.apply(new ChapterEdit.SetTag(second, GameInfo.Tag.SITE, "O"));
        history.apply(new ChapterEdit.SetTag(second, GameInfo.Tag.SITE, "Online"));
        history.apply(new ChapterEdit.SetTag(second, GameInfo.Tag.ROUND, "3"));
        history.apply(new ChapterEdit.SetTitle(second, "F"));
        history.apply(new ChapterEdit.SetTitle(second, "Final"));
        assertThat(undoAll()).isEqualTo(5);
    }

    @Test
    void savingLeavingOrRedoingEndsAStep() {
        type(first, "a");
        history.endStep();
        type(first, "b");
        history.moveTo(second);
        history.moveTo(first);
        type(first, "c");
        history.undo();
        history.redo();
        type(first, "d");
        assertThat(undoAll()).isEqualTo(4);
    }

    @Test
    void typingThatIsRubbedOutLeavesTheVeryStudyThatWasThere() {
        type(first, "Oops");
        history.apply(new NoteEdit.SetComment(first, ""));
        assertThat(history.now().study()).isSameAs(study);
        assertThat(history.nextUndo()).isNull();
        type(first, "Again");
        assertThat(undoAll()).isOne();
    }

    private void type(Cursor at, String text) {
        for (int length = 1; length <= text.length(); length++) {
            history.apply(new NoteEdit.SetComment(at, text.substring(0, length)));
        }
    }

    private int undoAll() {
        int steps = 0;
        for (; history.nextUndo() != null; steps++) {
            history.undo();
        }
        assertThat(history.now().study()).isSameAs(study);
        return steps;
    }
}
