package fivefold.coach.exercises;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.coach.practice.Attempt;
import fivefold.coach.practice.Feedback;
import fivefold.coach.practice.Practice;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.study.NodePath;
import fivefold.game.study.Question;
import fivefold.game.study.Study;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.NoteEdit;
import fivefold.study.edit.Snapshot;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LessonAndGuessTest {
    private static final Question QUESTION = new Question(
            "Make a three.",
            Notation.parsePoints("j8 g8"),
            List.of("Look along the row."),
            Map.of(Notation.parsePoint("a15"), "Too far."));

    @Test
    void aLessonReadsAsksAndKeepsTriesOutOfItsPages() {
        Study study = JudgedPractice.edited(
                JudgedPractice.study("h8 a1 i8 a3 j8"), "h8", at -> new NoteEdit.SetComment(at, "The centre."));
        study = JudgedPractice.edited(study, "h8 a1 i8 a3", at -> new NoteEdit.SetQuestion(at, QUESTION));
        study = JudgedPractice.edited(study, "h8 a1 i8 a3 h9", at -> new NoteEdit.SetComment(at, "Only twos."));
        JudgedPractice sitting = new JudgedPractice(PageExercise.courseOf(study, "Threes"));

        assertThat(sitting.practice.stage()).isEqualTo(Practice.Stage.READING);
        sitting.practice.next();
        assertThat(sitting.practice.heading()).startsWith("Page 2 of 2");
        assertThat(sitting.practice.question()).isEqualTo("Black to play. Make a three.");
        assertThat(Stream.of("a15", "h9", "b2", "g8").map(sitting::play))
                .containsExactly(
                        "Not a15. Too far.", "Not h9. Only twos.", "Not b2. Try again, or ask for a hint.", "Yes, g8.");
        assertThat(sitting.practice.question()).isEqualTo("Black to play. Make a three.");
        assertThat(sitting.practice.feedback().tone()).isEqualTo(Feedback.Tone.RIGHT);

        sitting.practice.back();
        sitting.practice.next();
        sitting.play("j8");
        assertThat(sitting.results)
                .singleElement()
                .extracting(Attempt::wrong)
                .isEqualTo(Notation.parsePoints("a15 h9 b2"));
    }

    @Test
    void theAuthorsVariationAfterAWrongMoveIsPlayedOutAlsoForItsMirrorImage() {
        Study study = JudgedPractice.edited(
                JudgedPractice.study("h8 h9", "h8 a1 b1 c1"),
                "h8",
                at -> new NoteEdit.SetQuestion(at, new Question("", Notation.parsePoints("h9"), List.of(), Map.of())));
        JudgedPractice sitting = new JudgedPractice(PageExercise.courseOf(study, ""));

        sitting.play("a1");
        assertThat(Notation.spaced(sitting.practice.playOut())).isEqualTo("a1 b1 c1");
        sitting.play("o1");
        assertThat(Notation.spaced(sitting.practice.playOut())).isIn("o1 n1 m1", "o1 o2 o3");
        sitting.play("d5");
        assertThat(sitting.practice.playOut()).isEmpty();
    }

    @Test
    void anotherRightMoveDoesNotGiveWayToTheAuthorsWithoutAWord() {
        Study study = JudgedPractice.edited(
                JudgedPractice.study("h8 a1 i8 a3 j8"), "h8 a1 i8 a3", at -> new NoteEdit.SetQuestion(at, QUESTION));
        study = JudgedPractice.edited(study, "h8 a1 i8 a3 j8", at -> new NoteEdit.SetComment(at, "An open three."));
        JudgedPractice sitting = new JudgedPractice(PageExercise.courseOf(study, "Threes"));

        sitting.play("g8");
        sitting.practice.next();

        assertThat(sitting.practice.feedback().words()).isEqualTo("g8 is right too. Now see what happens after j8.");
        sitting.practice.back();
        sitting.play("j8");
        sitting.practice.next();
        assertThat(sitting.practice.feedback().words()).isEmpty();
    }

    @Test
    void guessesAreScoredAndTheGameGoesOnAsItWasPlayed() {
        Study game = JudgedPractice.study("h8 a1 i8 a3 j8 a5 k8 a7 l8");
        JudgedPractice sitting = new JudgedPractice(GuessExercise.courseOf(
                new Snapshot(game, new Cursor(0, NodePath.of(new int[4]))), Side.BLACK));
        sitting.play("j8");
        assertThat(sitting.play("g8")).startsWith("k8 was played. Your g8 earns 8 points.");
        assertThat(sitting.moves()).endsWith("k8 a7");
        sitting.play("l8");
        sitting.practice.next();
        assertThat(sitting.practice.feedback().words()).startsWith("You scored 28 of 30 points, and found 2 of the 3");
    }

    @Test
    void aGuessThatLosesEarnsNothing() {
        Study game = JudgedPractice.study("h8 h9 i8 i9 j8 g8");
        JudgedPractice sitting = new JudgedPractice(GuessExercise.courseOf(
                new Snapshot(game, new Cursor(0, NodePath.of(new int[5]))), Side.WHITE));
        assertThat(sitting.play("a1")).contains("no points", "Black has an open three");
        assertThat(sitting.practice.feedback().tone()).isEqualTo(Feedback.Tone.WRONG);
    }
}
