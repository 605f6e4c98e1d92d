package fivefold.coach.review;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.solver.Solver;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Grade;
import fivefold.game.study.Judgement;
import fivefold.game.study.NodePath;
import fivefold.game.study.Reason;
import fivefold.game.study.Score;
import fivefold.study.review.ReviewWords;
import fivefold.study.review.ReviewedGame;
import fivefold.study.review.Summary;
import fivefold.study.text.PositionText;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class LostPositionTest {
    private static final ReviewedGame GAME = Games.reviewed(Rule.FREESTYLE, "h8 g7 i8 h6 c3 g8 c12 f8 m3 i5 m13 e9");

    @Test
    void anIgnoredThreeIsAFaultEvenWhenAllIsLost() {
        assertThat(GAME.judged(9).grade()).isEqualTo(Grade.BLUNDER);
        assertThat(GAME.judged(9).losing()).isFalse();
        assertThat(Games.explanation(GAME, 9)).startsWith("Leaves the open three f8–h6 unanswered. The game was ");
        assertThat(GAME.judged(9).best().first()).isIn(Notation.parsePoints("e9 i5"));
    }

    @Test
    void aMoveThatCouldChangeNothingIsNotPraised() {
        assertThat(GAME.judged(11).grade()).isEqualTo(Grade.LOST);
        assertThat(ReviewWords.verdict(GAME.judged(11))).isEqualTo("The game is lost already");
        assertThat(new Summary(GAME).losingMove().getAsInt()).isIn(5, 7);
        assertThat(new Summary(GAME).accuracy(Side.BLACK).getAsDouble()).isLessThan(0.6);
    }

    @Test
    void oneOfTwoThreesCannotBeIgnored() {
        assertThat(graded("black=a1a3o1o3o15 white=g8h8i8k3k4k5 turn=black", "m13")
                        .grade())
                .isEqualTo(Grade.LOST);
    }

    @Test
    void anIgnoredFourIsAFaultThoughItsBlockLosesToo() {
        Judgement ignored = graded("black=f8a3o1o3o15 white=g8h8i8j8k3k4k5 turn=black", "m13");

        assertThat(ignored.grade()).isEqualTo(Grade.BLUNDER);
        assertThat(ignored.reason().kind()).isEqualTo(Reason.Kind.FOUR_IGNORED);
        assertThat(ignored.best().first()).hasToString("k8");
    }

    @Test
    void aFarQuickerLossIsAFaultWithThatReason() {
        // White has a four-three at k8. Taking that point holds out.
        Position position = position("black=g8j9l10a1 white=h8i8j8k9k10 turn=black");
        Assessment lost = new Assessment(new Score.Proven(-30), Notation.parsePoints("k8"), 0);
        Assessment played = new Assessment(new Score.Proven(-6), Notation.parsePoints("o15 k8 l8 k11"), 0);
        Point move = Notation.parsePoint("o15");

        Comparison weighed =
                new Resistance(new Solver(), () -> false, position, move).weigh(new Comparison(lost, played));
        Reason reason = new Explainer(new Solver(), () -> false, position, move)
                .explain(weighed, new Explainer.Explanation(null, List.of(), List.of()))
                .reason();

        assertThat(weighed.grade()).isEqualTo(Grade.MISTAKE);
        assertThat(ReviewWords.cause(position, move, reason)).startsWith("Loses far sooner than it had to: k8 l8 ");
    }

    @Test
    void theProverShowsAWinThatTakesQuietMoves() {
        Position position =
                Games.of(Rule.RENJU, "h8 i9 g8 i8 i7 g9 h7 h9 f9 i6").positionAt(NodePath.of(new int[10]));

        Assessment proof = new LossProver(1, () -> false).prove(position, Side.BLACK, Duration.ofMinutes(5));

        assertThat(proof.isWon()).isTrue();
        assertThat(position.play(proof.moves()).outcome().result()).isEqualTo(Result.BLACK);
    }

    private static Judgement graded(String setUp, String move) {
        return Games.reviewed(Chapter.ofLine(position(setUp), Notation.parseMoves(move)))
                .judged(1);
    }

    private static Position position(String setUp) {
        return PositionText.parse(setUp, Rule.FREESTYLE, 15).start();
    }
}
