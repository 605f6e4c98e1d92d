package fivefold.coach.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.engine.builtin.BuiltInEngine;
import fivefold.engine.solver.Solver;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.study.Candidate;
import fivefold.game.study.Chapter;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Grade;
import fivefold.game.study.OpeningPlay;
import fivefold.game.study.Score;
import fivefold.study.review.OpeningDecision;
import fivefold.study.review.OpeningDecisions;
import fivefold.study.review.ReviewWords;
import fivefold.study.review.ReviewedGame;
import fivefold.study.review.Summary;
import fivefold.study.text.PositionText;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReviewerTest {
    @Test
    void anIgnoredThreeIsTheLosingMoveAndNothingAfterItIsAFault() {
        // The extra stone makes the game even before a1, at any depth.
        Position start =
                PositionText.parse("white=k8 turn=black", Rule.FREESTYLE, 15).start();
        ReviewedGame game =
                Games.reviewed(Chapter.ofLine(start, Notation.parseMoves("g7 g8 h8 h7 i9 a1 j10 a2 k11 a3")));

        assertThat(game.judgement(6).losing()).isTrue();
        assertThat(Games.explanation(game, 6)).startsWith("Leaves the open three g7–i9 unanswered. ");
        assertThat(game.judgement(6).best().first()).isIn(Notation.parsePoints("f6 j10"));
        assertThat(game.faults()).allMatch(ply -> ply <= 6);
        assertThat(game.length()).isEqualTo(9);
        assertThat(game.isComplete()).isTrue();
    }

    @Test
    void bothSidesOverlookAFour() {
        ReviewedGame game = Games.reviewed(Rule.FREESTYLE, "h8 d4 h9 e4 k12 f4 c4 g4 m2 a15 h4");

        assertThat(Games.explanation(game, 9)).startsWith("Leaves the four unblocked: White makes five at h4.");
        assertThat(game.judgement(9).best().first()).hasToString("h4");
        assertThat(game.judgement(10).best().first()).hasToString("h4");

        assertThat(game.judgement(11).grade()).isEqualTo(Grade.FORCED);
    }

    @Test
    void aMissedFiveIsNamed() {
        ReviewedGame game = Games.reviewed(Rule.FREESTYLE, "a1 a2 b1 o15 c1 o13 d1 m15 a15");

        assertThat(game.judgement(9).grade()).isEqualTo(Grade.MISSED_WIN);
        assertThat(Games.explanation(game, 9)).isEqualTo("Misses five in a row at e1.");
    }

    @Test
    void aSlowerWinIsNoFault() {
        ReviewedGame game = Games.reviewed(Rule.FREESTYLE, "h8 a1 i8 a3 j8 a5 k8 a7 o15 g8 l8");

        assertThat(game.judgement(9).grade()).isEqualTo(Grade.GOOD);
        assertThat(game.judgement(9).loss()).isZero();
    }

    @Test
    void aForbiddenBlockAndAForbiddenMoveAreExplained() {
        Position start = PositionText.parse("black=h8i8j9j10n4 white=k7l6m5 turn=black", Rule.RENJU, 15)
                .start();
        Explainer.Explanation none = new Explainer.Explanation(null, List.of(), List.of());
        Assessment lost = new Assessment(new Score.Proven(-4), List.of(), 0);
        Comparison comparison = new Comparison(new Assessment(Assessment.EVEN, List.of(), 1), lost);

        assertThat(Stream.of("a1", "j8").map(Notation::parsePoint))
                .map(move -> ReviewWords.cause(
                        start,
                        move,
                        new Explainer(new Solver(), () -> false, start, move)
                                .explain(comparison, none)
                                .reason()))
                .containsExactly(
                        "Allows a win by fours: i9. Black’s only block, j8, is a double three.",
                        "Plays j8, which is a double three and loses at once.");
    }

    @Test
    void aSetUpIsMeasuredAsItStandsAndAPassIsAMove() {
        Position start = PositionText.parse("black=a1a3o1 white=h8i8j8 turn=white", Rule.FREESTYLE, 15)
                .start();
        ReviewedGame game = Games.reviewed(Chapter.ofLine(start, Notation.parseMoves("k8 pass l8")));

        assertThat(game.faults()).isEmpty();
        assertThat(game.judgement(1).played().isWon()).isTrue();
        assertThat(game.judgement(2).best().isLost()).isTrue();
        assertThat(new Summary(game).count(Side.WHITE, Grade.BEST)).isEqualTo(2);
    }

    @Test
    void stonesOfAnOpeningRuleGetAValueButNoGrade() {
        Chapter swap = Games.of(Rule.STANDARD, "a1 h8 o15 i9")
                .withInfo(GameInfo.NONE.withOpening(new OpeningPlay("swap2", List.of(), List.of())));

        ReviewedGame game = Games.reviewed(swap);

        assertThat(game.plies().mapToObj(ply -> game.judgement(ply).grade() != null))
                .containsExactly(false, false, false, true);
    }

    @Test
    void oneOfTheTwentySixOpeningsIsNoFaultEvenWithoutAnOpeningRule() {
        ReviewedGame sosei = Games.reviewed(Rule.RENJU, "h8 h9 j10 i9");

        assertThat(sosei.plies().filter(ply -> sosei.judged(ply).grade() != null))
                .containsExactly(4);
        assertThat(ReviewedGame.of(Games.of(Rule.RENJU, "h8 h9 a1")).isGraded(3))
                .isTrue();
        assertThat(ReviewedGame.of(Games.of(Rule.FREESTYLE, "h8 h9 j10")).isGraded(3))
                .isTrue();
    }

    @Test
    void theOffersAndTheBestFifthMovesAreScored() {
        OpeningPlay play = new OpeningPlay("rif", List.of(), Notation.parsePoints("a1 g9"));

        ReviewedGame game =
                Games.reviewed(Games.of(Rule.RENJU, "h8 h9 i9 g7 g9 i7").withInfo(GameInfo.NONE.withOpening(play)));

        assertThat(OpeningDecisions.of(game))
                .extracting(OpeningDecision::kind)
                .containsExactly(OpeningDecision.Kind.values());
        assertThat(OpeningDecisions.of(game).subList(2, 4))
                .allMatch(decision -> decision.grade().isFault());
    }

    @Test
    void aGradeThatADeeperAnalysisContradictsIsCorrected() {
        ReviewedGame right = Games.reviewed(Rule.FREESTYLE, "g7 g8 h8 h7 i9 a1");
        ReviewedGame wrong = right.with(6, right.judged(1));
        DeeperAnalysis analysis =
                new DeeperAnalysis(6, new Candidate(Notation.parsePoints("j10 f6 k11"), new Score.Proven(3), 3));

        assertThat(analysis.contradictedIn(right)).isEmpty();
        try (Judge judge = new Judge(new BuiltInEngine(), 1, () -> false)) {
            ReviewedGame corrected = Reviewer.corrected(judge, wrong, analysis);

            assertThat(corrected.judged(6).grade()).isEqualTo(Grade.BLUNDER);
            assertThat(corrected.isComplete()).isTrue();
        }
    }

    @Test
    void aStoppedReviewGoesOnWhereItWas() {
        AtomicReference<ReviewedGame> heard =
                new AtomicReference<>(ReviewedGame.of(Games.of(Rule.RENJU, "h8 h9 k9 g7 i7 g9")));
        try (Judge judge = new Judge(new BuiltInEngine(), 1, () -> heard.get().judgement(4) != null)) {
            assertThatThrownBy(() ->
                            Reviewer.review(judge, heard.get(), Games.TIME, false, (game, done) -> heard.set(game)))
                    .isInstanceOf(CancellationException.class);
        }
        assertThat(heard.get().judgement(3)).isNull();

        List<ReviewedGame> steps = new ArrayList<>();
        try (Judge judge = new Judge(new BuiltInEngine(), 1, () -> false)) {
            ReviewedGame done =
                    Reviewer.review(judge, heard.get(), Games.TIME, false, (game, share) -> steps.add(game));

            assertThat(steps.get(0).judgement(3)).isNotNull();
            assertThat(Reviewer.isDone(done, new BuiltInEngine(), Games.TIME)).isTrue();
            assertThat(Reviewer.isDone(done, new BuiltInEngine(), Games.TIME.multipliedBy(2)))
                    .isFalse();
        }
    }
}
