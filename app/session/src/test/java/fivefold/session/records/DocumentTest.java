package fivefold.session.records;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Study;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.MoveEdit;
import fivefold.study.edit.NoteEdit;
import fivefold.study.text.PositionText;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DocumentTest {
    private final Document document = TestRecords.of("h8 h9 i9 g7", "h8 i9 j10 g7 g8", "h8 i9 i8", "h8 g7");

    @Test
    void steppingBackAndForwardStaysInTheVariationBeingRead() {
        TestRecords.at(document, "h8 i9 i8").go(Step.START);
        document.go(Step.END);

        assertThat(TestRecords.moves(document)).isEqualTo("h8 i9 i8");
        assertThat(document.isDirty()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "h8 h9 i9, NEXT_VARIATION, h8 i9 j10",
        "h8 i9 j10, NEXT_VARIATION, h8 i9 i8",
        "h8 i9 i8, NEXT_VARIATION, h8 g7",
        "h8 g7, NEXT_VARIATION, h8 g7",
        "h8 i9 j10 g7 g8, PREVIOUS_VARIATION, h8 h9 i9 g7",
        "h8, PREVIOUS_VARIATION, h8",
        "h8 h9, BACK_TEN, ''",
        "h8, FORWARD_TEN, h8 h9 i9 g7",
        "'', BACK, ''"
    })
    void aStepLeadsWhereAReaderExpects(String from, Step step, String to) {
        TestRecords.at(document, from).go(step);

        assertThat(TestRecords.moves(document)).isEqualTo(to);
        assertThat(document.position()).isEqualTo(Position.empty(Rule.RENJU, 15).play(Notation.parseMoves(to)));
    }

    @Test
    void aDeletedLineIsNoLongerSteppedInto() {
        TestRecords.at(document, "h8 g7").apply(new MoveEdit.Delete(document.cursor()));
        document.go(Step.FORWARD);

        assertThat(TestRecords.moves(document)).isEqualTo("h8 h9");
    }

    @Test
    void undoingBackToWhatWasSavedClearsTheDirtyMark() {
        document.apply(new NoteEdit.SetComment(Cursor.START, "a"));
        document.setFile(FileState.of(
                new StoredFile(Path.of("/games/a.json"), "1"),
                FileOrigin.OWN,
                document.now().study()));
        document.apply(new NoteEdit.SetComment(Cursor.START, "ab"));
        assertThat(document.isDirty()).isTrue();

        document.undo();
        assertThat(document.isDirty()).isFalse();
        document.undo();
        assertThat(document.isDirty()).isTrue();
    }

    @Test
    void anEditMadeDuringASaveIsStillUnsavedAfterIt() {
        Study beingWritten = document.now().study();
        document.apply(new NoteEdit.SetComment(Cursor.START, "meanwhile"));
        document.setFile(FileState.of(new StoredFile(Path.of("/games/a.json"), "1"), FileOrigin.OWN, beingWritten));

        assertThat(document.isDirty()).isTrue();
    }

    @Test
    void leavingTheNodePutsDownOnlyAToolThatActsOnIt() {
        document.tools().use(Tool.INSERT);
        document.go(Step.FORWARD);
        assertThat(document.tools().inHand()).isEqualTo(Tool.PLAY);

        document.tools().use(Tool.ARROW);
        document.go(Step.FORWARD);
        assertThat(document.tools().inHand()).isEqualTo(Tool.ARROW);
    }

    @Test
    void aCopiedPositionPastesBackWithItsTurn() {
        Position whiteFirst = PositionText.parse("black=h8 white=i9 turn=white", Rule.RENJU, 15)
                .start();
        Document setUp = TestRecords.at(Document.untitled("", Study.of(Chapter.of(whiteFirst))), "a1 b2");

        for (Document source : List.of(setUp, TestRecords.at(document, "h8 i9"), TestRecords.of())) {
            Chapter pasted = PositionText.parse(Excerpts.text(source.now()), Rule.RENJU, 15);
            assertThat(pasted.positionAt(pasted.mainLineEnd())).isEqualTo(source.position());
        }
    }
}
