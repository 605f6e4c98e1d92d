package fivefold.coach.review;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.coach.expansion.Expander;
import fivefold.coach.expansion.ExpansionPlan;
import fivefold.engine.Engine;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Judgement;
import fivefold.game.study.Node;
import fivefold.game.study.Score;
import fivefold.study.review.ReviewWords;
import fivefold.study.review.ReviewedGame;
import fivefold.study.review.Summary;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** What the coach makes of an engine that claims wins which are none. */
class ClaimsTest {
    private static final Point H9 = Notation.parsePoint("h9");

    @Test
    void noMoveIsALosingMoveByAClaim() {
        ReviewedGame game = reviewed("h8 h9 i8", position -> true);

        assertThat(game.faults()).isEmpty();
        assertThat(ReviewWords.headline(new Summary(game)))
                .endsWith("Boaster claims a forced result after 3 of the moves, which Fivefold has not proven.");
        assertThat(game.judgement(1).played().score()).isEqualTo(new Score.Claimed("Boaster", false, 4));
    }

    @Test
    void aFaultThatRestsOnAClaimNamesTheEngine() {
        ReviewedGame game = reviewed("h8 h9", position -> !position.isFree(H9));
        Judgement fault = game.judgement(2);

        assertThat(ReviewWords.verdict(fault)).isEqualTo("Blunder, if Boaster is right");
        assertThat(Games.explanation(game, 2))
                .contains("Boaster claims that Black wins after this: a1.")
                .doesNotContain("forced");
        assertThat(new Summary(game).losingMove()).isEmpty();
    }

    @Test
    void whatTheSolverProvesStaysAProof() {
        ReviewedGame game = reviewed("h8 o15 i8 o13 j8 o11 k8", position -> false);

        assertThat(game.judgement(7).played().isWon()).isTrue();
    }

    @Test
    void expandingDoesNotBackAClaimUp() {
        Engine engine = boaster(position -> position.stoneCount() == 2);
        Position start = Position.empty(Rule.FREESTYLE, 15).play(H9);

        Node root = Expander.expand(
                        engine,
                        start,
                        Node.EMPTY_ROOT,
                        new ExpansionPlan(List.of(1), 2, 100, null, 1),
                        share -> {},
                        () -> false)
                .root();

        assertThat(root.notes().analysis().best().score()).isInstanceOf(Score.Estimate.class);
        assertThat(root.child(0).notes().analysis().best().score()).isEqualTo(new Score.Claimed("Boaster", true, 3));
    }

    private static ReviewedGame reviewed(String moves, Predicate<Position> boasts) {
        try (Judge judge = new Judge(boaster(boasts), 1, () -> false)) {
            return Reviewer.review(
                    judge, ReviewedGame.of(Games.of(Rule.FREESTYLE, moves)), Games.TIME, false, (sofar, done) -> {});
        }
    }

    /** In some positions, it claims that it wins in three. */
    private static Engine boaster(Predicate<Position> boasts) {
        return new StatedScores(
                "Boaster",
                position -> boasts.test(position) ? new Score.Claimed("Boaster", true, 3) : new Score.Estimate(0, 0.5));
    }
}
