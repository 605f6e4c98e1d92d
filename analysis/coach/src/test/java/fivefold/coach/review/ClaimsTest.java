package fivefold.coach.review;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.coach.expansion.Expander;
import fivefold.coach.expansion.ExpansionPlan;
import fivefold.engine.Analysis;
import fivefold.engine.Engine;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Judgement;
import fivefold.game.study.Node;
import fivefold.game.study.Score;
import fivefold.study.review.ReviewWords;
import fivefold.study.review.ReviewedGame;
import fivefold.study.review.Summary;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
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
        Engine engine = new Boaster(position -> position.stoneCount() == 2);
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
        try (Judge judge = new Judge(new Boaster(boasts), 1, () -> false)) {
            return Reviewer.review(
                    judge, ReviewedGame.of(Games.of(Rule.FREESTYLE, moves)), Games.TIME, false, (sofar, done) -> {});
        }
    }

    /** Plays the first free point, and in some positions claims that it wins in three. */
    private record Boaster(Predicate<Position> boasts) implements Engine, EngineSession {
        @Override
        public String id() {
            return "boaster";
        }

        @Override
        public String name() {
            return "Boaster";
        }

        @Override
        public EngineSession open() {
            return this;
        }

        @Override
        public Analysis analyze(Position position, Request request, Consumer<Analysis> progress, BooleanSupplier stop) {
            Score score = boasts.test(position) ? new Score.Claimed(name(), true, 3) : new Score.Estimate(0, 0.5);
            List<Candidate> lines = position.freePoints().stream()
                    .filter(request::allows)
                    .limit(1)
                    .map(point -> new Candidate(List.of(point), score, 9))
                    .toList();
            return new Analysis(position, new Evaluation(name(), 9, 1, Duration.ZERO, lines));
        }

        @Override
        public void close() {}
    }
}
