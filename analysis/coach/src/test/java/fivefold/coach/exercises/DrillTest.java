package fivefold.coach.exercises;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.coach.practice.Attempt;
import fivefold.coach.practice.Course;
import fivefold.coach.practice.Exercise;
import fivefold.coach.practice.Fsrs;
import fivefold.coach.practice.Practice;
import fivefold.coach.practice.Recall;
import fivefold.game.Point;
import fivefold.game.PositionKey;
import fivefold.game.Side;
import fivefold.game.Symmetry;
import fivefold.game.notation.Notation;
import fivefold.game.study.Glyph;
import fivefold.game.study.Marks;
import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import fivefold.study.edit.ChapterEdit;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.MoveEdit;
import fivefold.study.edit.NoteEdit;
import fivefold.study.lessons.Memory;
import fivefold.study.lessons.Repertoire;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DrillTest {
    private static final Instant NOW = Instant.parse("2026-03-01T18:00:00Z");
    private static final Study LINES = JudgedPractice.edited(
            JudgedPractice.study("h8 h9 i9 g7 i7 g9 i8", "h8 h9 i9 j10 g9"),
            "h8 h9 i9 g7 i7",
            at -> new NoteEdit.SetComment(at, "Aims at i8."));

    private final Map<PositionKey, Memory> memories = new HashMap<>();

    @Test
    void theOtherSideAnswersAtOnceAndEachLineIsFollowedToItsEnd() {
        JudgedPractice sitting = sit(LINES, Symmetry.IDENTITY);
        assertThat(sitting.moves()).isEqualTo("h8 h9");
        assertThat(sitting.play("i9")).isEqualTo("Yes, i9.");
        assertThat(sitting.practice.question()).isEqualTo("White plays g7. Black to play.");
        assertThat(sitting.play("i7")).startsWith("Yes, i7. Aims at i8.");
        sitting.play("i8");
        assertThat(sitting.practice.stage()).isEqualTo(Practice.Stage.ANSWERED);
        sitting.practice.next();
        assertThat(sitting.moves()).isEqualTo("h8 h9 i9 j10");
    }

    @Test
    void aNewLineIsShownBeforeItIsAskedAndOnlyTheAskingCounts() {
        JudgedPractice sitting = new JudgedPractice(
                drill(JudgedPractice.study("h8 h9 i9 g7 i7"), NOW).course(""));
        assertThat(sitting.practice.question())
                .startsWith("A new move to learn.")
                .contains("Play i9");
        assertThat(sitting.play("a1")).startsWith("First learn i9");
        sitting.play("i9");
        sitting.play("i7");
        assertThat(sitting.results).isEmpty();

        sitting.practice.next();
        assertThat(sitting.symbols()).isEmpty();
        sitting.play("i9");
        sitting.play("i7");
        sitting.practice.next();
        assertThat(sitting.practice.feedback().words()).startsWith("You found 2 of 2");
    }

    @Test
    void anotherMoveOfTheRepertoireGoesOnWithItsOwnLine() {
        JudgedPractice sitting = sit(JudgedPractice.study("h8 h9 i9 j8 g7", "h8 h9 j8 g8 i7"), Symmetry.IDENTITY);

        sitting.play("j8");

        assertThat(sitting.moves()).isEqualTo("h8 h9 j8 g8");
    }

    @Test
    void afterAMirroredMoveTheLineAndItsCommentsGoOnMirrored() {
        JudgedPractice sitting = sit(LINES, Symmetry.IDENTITY);
        sitting.play("g9");
        assertThat(sitting.moves()).isEqualTo("h8 h9 g9 i7");
        assertThat(sitting.play("g7")).startsWith("Yes, g7. Aims at g8.");
    }

    @ParameterizedTest
    @EnumSource
    void anyOrientationAsksTheSameAndCreditsTheSamePositions(Symmetry view) {
        JudgedPractice sitting = sit(LINES, view);
        for (Point move : view.apply(Notation.parsePoints("i9 i7 i8"), 15)) {
            assertThat(sitting.play(move.toString())).startsWith("Yes, " + move);
        }
        remember(sitting);
        assertThat(drill(LINES, NOW).newCount()).isEqualTo(1);
    }

    @Test
    void aTranspositionIsRightAndAMoveMarkedBadIsNot() {
        Study study = JudgedPractice.edited(
                JudgedPractice.study("h8 h9 i9 g7 j6", "h8 g7 i7 h9 i9", "h8 h9 i9 g7 a1"),
                "h8 h9 i9 g7 a1",
                at -> new NoteEdit.SetGlyph(at, Glyph.MISTAKE));
        JudgedPractice sitting = sit(
                JudgedPractice.edited(study, "h8 h9 i9 g7 a1", at -> new NoteEdit.SetComment(at, "Far too far.")),
                Symmetry.IDENTITY);
        sitting.play("i9");
        assertThat(sitting.play("a1")).startsWith("Not a1. Far too far.\nPlay j6");
        assertThat(sitting.play("i7")).startsWith("Yes, i7 leads to another of your lines.");
    }

    @Test
    void aWrongMoveIsExplainedCorrectedAndAskedAgainAtTheEnd() {
        Study study = JudgedPractice.study("h8 h9 i8 i9 j8 g8");
        Repertoire last = Repertoire.of(study, Side.WHITE, study.chapter(0).positionAt(NodePath.of(new int[5])));
        JudgedPractice sitting = new JudgedPractice(testsOf(new Drill(last, memories, NOW).course("")));
        assertThat(sitting.play("o15"))
                .startsWith("Not o15. Black has an open three, from h8 to j8, and it must be stopped.")
                .contains("Play g8");
        assertThat(sitting.symbols()).containsEntry(Notation.parsePoint("g8"), Marks.Symbol.CIRCLE);
        sitting.play("g8");
        sitting.practice.next();
        assertThat(sitting.symbols()).isEmpty();
        sitting.play("g8");
        assertThat(sitting.results).map(Attempt::recall).containsExactly(Recall.AGAIN, Recall.GOOD);
    }

    @Test
    void progressOutlastsTurningReorderingAndCuttingTheStudy() {
        JudgedPractice sitting = sit(LINES, Symmetry.IDENTITY);
        sitting.play("i9");
        sitting.play("a1");
        sitting.practice.leave();
        remember(sitting);
        Study changed = JudgedPractice.edited(LINES, "h8 h9 i9 j10", MoveEdit.MakeMainLine::new);
        changed = JudgedPractice.edited(changed, "h8 h9 i9 g7 i7 g9", MoveEdit.Delete::new);
        changed = new ChapterEdit.Transform(Cursor.START, Symmetry.ROTATE_90)
                .applyTo(changed)
                .study();

        Drill today = drill(changed, NOW);
        assertThat(List.of(today.dueCount(), today.knownCount(), today.newCount()))
                .containsExactly(1, 1, 1);
        assertThat(today.weak())
                .singleElement()
                .matches(weak -> weak.card().place().path().depth() == 4);
        assertThat(drill(changed, NOW.plus(Duration.ofDays(3))).dueCount()).isEqualTo(2);
    }

    private Drill drill(Study study, Instant now) {
        return new Drill(Repertoire.of(study, Side.BLACK, null), memories, now);
    }

    private JudgedPractice sit(Study study, Symmetry view) {
        return new JudgedPractice(testsOf(drill(study, NOW).course("")), view);
    }

    private static Course testsOf(Course course) {
        return new Course(
                course.kind(),
                course.name(),
                course.exercises().stream().filter(Exercise::isTest).toList());
    }

    private void remember(JudgedPractice sitting) {
        sitting.results.forEach(attempt -> memories.compute(
                attempt.task().position().key(), (key, before) -> Fsrs.review(before, attempt.recall(), NOW)));
    }
}
