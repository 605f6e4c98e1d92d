package fivefold.coach.exercises;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.coach.practice.Attempt;
import fivefold.coach.practice.Course;
import fivefold.coach.review.Games;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.study.Marks;
import fivefold.study.review.ReviewedGame;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RetryTest {
    /** Black could have made an open four at either end, and lets White block. */
    private static final ReviewedGame GAME = Games.reviewed(Rule.FREESTYLE, "g7 g8 h8 h7 i9 i8 o1 j10");

    private static final FaultExercise FAULT = new FaultExercise(GAME, 7);

    private final JudgedPractice sitting = new JudgedPractice(new Course(Course.Kind.RETRY, "", List.of(FAULT)));

    @Test
    void showsTheGameUpToTheFaultAndNothingOfTheReview() {
        assertThat(FaultExercise.courseOf(GAME, Side.BLACK).exercises()).endsWith(FAULT);
        assertThat(sitting.board().position()).isEqualTo(GAME.before(7));
        assertThat(ReviewedGame.of(sitting.practice.chapter()).isBegun()).isFalse();
        assertThat(sitting.practice.question()).startsWith("Black played o1 here.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"f6", "j10"})
    void anyMoveThatIsAsGoodPasses(String move) {
        assertThat(sitting.play(move)).startsWith("Yes");
        assertThat(sitting.results).singleElement().matches(Attempt::isUnaided);
    }

    @Test
    void aFailedTryIsCrossedOut() {
        assertThat(sitting.play("a1")).startsWith("Not a1.");
        assertThat(sitting.symbols()).containsOnlyKeys(Notation.parsePoints("a1 o1"));
        assertThat(sitting.play("a1")).contains("tried a1 already");
        assertThat(sitting.play("o1")).contains("what was played in the game");
        sitting.play("f6");
        assertThat(sitting.results).singleElement().matches(attempt -> attempt.solved() && !attempt.isUnaided());
    }

    @Test
    void aWrongTryComesWithTheMovesThatRefuteIt() {
        sitting.play("a1");

        List<Move> refutation = sitting.practice.playOut();
        assertThat(refutation).hasSizeGreaterThan(1).startsWith(Notation.parsePoint("a1"));
        assertThat(refutation.get(1)).isIn(Notation.parsePoints("f6 j10"));
        sitting.practice.hint();
        assertThat(sitting.practice.playOut()).isEmpty();
    }

    @Test
    void hintsComeInSteps() {
        Point answer = FAULT.task().answer();
        sitting.practice.hint();
        assertThat(sitting.practice.feedback().words()).startsWith("Hint: you").doesNotContain(answer.toString());
        sitting.practice.hint();
        assertThat(sitting.symbols()).hasSizeGreaterThan(3).containsEntry(answer, Marks.Symbol.SQUARE);
        sitting.practice.hint();
        assertThat(sitting.practice.feedback().words()).contains(answer.toString());
        assertThat(sitting.practice.canHint()).isFalse();
        sitting.practice.next();
        assertThat(sitting.practice.feedback().words()).startsWith("You found 0 of 1");
    }
}
