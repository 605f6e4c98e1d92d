package fivefold.study.edit;

import static fivefold.game.notation.Notation.parseMoves;
import static fivefold.game.notation.Notation.parsePoint;
import static fivefold.game.notation.Notation.parsePoints;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.Symmetry;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Marks;
import fivefold.game.study.Notes;
import fivefold.game.study.OpeningPlay;
import fivefold.game.study.Study;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ChapterEditTest {
    private static final Cursor START = Cursor.START;

    private Snapshot now = new Snapshot(Sketch.study("b1 c1 | b1 pass"), START);

    @Test
    void theHeadingIsEditedPieceByPiece() {
        apply(new ChapterEdit.SetTitle(START, "Final"));
        apply(new ChapterEdit.SetTag(START, GameInfo.Tag.EVENT, "Club night"));
        apply(new ChapterEdit.SetTag(START, GameInfo.Tag.ROUND, "3"));
        apply(new ChapterEdit.SetTag(START, GameInfo.Tag.ROUND, ""));
        apply(new ChapterEdit.SetResult(START, Result.DRAW));
        assertThat(now.chapter().title()).isEqualTo("Final");
        assertThat(now.chapter().info())
                .isEqualTo(new GameInfo(Map.of(GameInfo.Tag.EVENT, "Club night"), Result.DRAW, OpeningPlay.NONE));
    }

    @Test
    void confirmingAnAssumedRuleKeepsAnalysisAndChangingItDoesNot() {
        now = now.withChapter(now.chapter().withRuleAssumed(true));
        apply(new NoteEdit.StoreAnalysis(START, Sketch.analysisOf(now.position())));
        apply(new ChapterEdit.SetRule(START, Rule.RENJU));
        assertThat(now.chapter().ruleAssumed()).isFalse();
        assertThat(now.node().notes().analysis()).isNotNull();

        apply(new ChapterEdit.SetRule(START, Rule.CARO));
        assertThat(now.position().rule()).isEqualTo(Rule.CARO);
        assertThat(now.node().notes().analysis()).isNull();
    }

    @Test
    void aSetUpKeepsTheMovesButMayNotCoverOne() {
        apply(new ChapterEdit.SetUp(START, parsePoints("h8"), parsePoints("i9"), Side.WHITE));
        assertThat(Notation.stones(now.chapter().positionAt(now.chapter().mainLineEnd())))
                .isEqualTo("black=c1h8 white=b1i9 turn=white");
        assertThatThrownBy(() -> apply(new ChapterEdit.SetUp(START, parsePoints("c1"), List.of(), Side.WHITE)))
                .hasMessageStartingWith("c1 is played later on");
    }

    @Test
    void mirroringTakesEverythingOnTheBoardAlong() {
        now = now.withChapter(now.chapter()
                .withInfo(GameInfo.NONE.withOpening(new OpeningPlay("rif", List.of(3), parsePoints("d1")))));
        apply(new ChapterEdit.SetUp(START, parsePoints("e1"), List.of(), Side.WHITE));
        apply(new NoteEdit.SetMarks(START, Marks.NONE.withLabel(parsePoint("f1"), "A")));
        apply(new NoteEdit.StoreAnalysis(START, Sketch.analysisOf(now.position())));
        apply(new ChapterEdit.Transform(START, Symmetry.MIRROR_TOP_BOTTOM));

        Notes notes = now.node().notes();
        assertThat(Sketch.lines(now.study())).isEqualTo("b15 c15 | b15 pass");
        assertThat(now.chapter().info().opening().offers()).isEqualTo(parsePoints("d15"));
        assertThat(now.position().stones(Side.BLACK)).isEqualTo(parsePoints("e15"));
        assertThat(notes.marks().points()).isEqualTo(parsePoints("f15"));
        assertThat(notes.analysis().best().pv()).isEqualTo(parsePoints("a15"));
    }

    @Test
    void aChapterThatStartsFromAPlayedPositionIsJudgedByItsStones() {
        Position lost = now.position().play(parseMoves("g8 a1 i8 a3 h7 a5 h9 a7 h8"));
        assertThat(lost.outcome()).isNotNull();
        assertThat(Chapter.of(lost).start().outcome()).isNull();
    }

    @Test
    void chaptersComeAndGoButTheLastOneStays() {
        Study one = now.study();
        Chapter added = Chapter.of(Position.empty(Rule.CARO, 9));
        apply(new ChapterEdit.AddChapter(START, added));
        assertThat(now.study().chapters()).containsExactly(one.chapter(0), added);
        assertThat(now.chapter()).isEqualTo(added);

        apply(new ChapterEdit.RemoveChapter(now.cursor()));
        assertThat(now).isEqualTo(new Snapshot(one, START));
        assertThatThrownBy(() -> apply(new ChapterEdit.RemoveChapter(START)))
                .hasMessage("a study needs at least one chapter");
    }

    private void apply(Edit edit) {
        now = edit.applyTo(now.study());
    }
}
