package fivefold.coach.retry;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.coach.review.Games;
import fivefold.coach.review.Judge;
import fivefold.engine.builtin.BuiltInEngine;
import fivefold.game.Point;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.review.ReviewedGame;
import fivefold.game.study.Chapter;
import fivefold.game.study.Marks;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RetryTest {
    /** Black could have made an open four at either end, and lets White block. */
    private static final ReviewedGame GAME = Games.reviewed(Rule.FREESTYLE, "g7 g8 h8 h7 i9 i8 o1 j10");

    private final Retry retry = lastOf(Retry.of(GAME, Side.BLACK));

    @Test
    void showsTheGameUpToTheFaultAndNothingOfTheReview() {
        Chapter shown = retry.exercise().chapter();

        assertThat(shown.positionAt(shown.mainLineEnd())).isEqualTo(GAME.before(7));
        assertThat(ReviewedGame.of(shown).isBegun()).isFalse();
        assertThat(retry.message()).startsWith("Black played o1 here.");
    }

    @Test
    void anyMoveThatIsAsGoodPasses() {
        assertThat(Stream.of("f6", "j10"))
                .map(move -> attempt(retry, move))
                .allMatch(next -> next.stage() == Retry.Stage.SOLVED && next.unaided() == 1);
    }

    @Test
    void aFailedTryIsCrossedOut() {
        Retry failed = attempt(retry, "a1");

        assertThat(failed.stage()).isEqualTo(Retry.Stage.ASKING);
        assertThat(failed.message()).startsWith("Not a1.");
        assertThat(failed.exercise().failed()).containsExactlyInAnyOrderElementsOf(Notation.parsePoints("a1 o1"));
        assertThat(attempt(failed, "o1").message()).contains("what was played in the game");
        assertThat(attempt(failed, "f6").unaided()).isZero();
    }

    @Test
    void hintsComeInSteps() {
        String answer = retry.exercise().answer().toString();
        Retry area = retry.hinted().hinted();
        Chapter marked = area.exercise().chapter();

        assertThat(retry.hinted().message()).startsWith("Hint: you").doesNotContain(answer);
        assertThat(marked.root().at(marked.mainLineEnd()).notes().marks().symbols())
                .hasSizeGreaterThan(3)
                .containsEntry(retry.exercise().answer(), Marks.Symbol.SQUARE);
        assertThat(area.hinted().message()).contains(answer);
        assertThat(area.hinted().canHint()).isFalse();
        assertThat(area.next().stage()).isEqualTo(Retry.Stage.FINISHED);
    }

    private static Retry lastOf(Retry retry) {
        return retry.left().size() > 1 ? lastOf(retry.next()) : retry;
    }

    private static Retry attempt(Retry retry, String text) {
        Point move = Notation.parsePoint(text);
        Retry next = retry.trying(move);
        if (next.stage() != Retry.Stage.JUDGING) {
            return next;
        }
        try (Judge judge = new Judge(new BuiltInEngine(), 1, () -> false)) {
            return next.judged(
                    move,
                    judge.retry(
                            retry.exercise().position(), move, retry.exercise().fault(), Games.TIME));
        }
    }
}
