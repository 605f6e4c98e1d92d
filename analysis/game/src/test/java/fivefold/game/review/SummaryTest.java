package fivefold.game.review;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.edit.Cursor;
import fivefold.game.edit.LibraryEdit;
import fivefold.game.notation.Notation;
import fivefold.game.scene.Curve;
import fivefold.game.scene.GraphScene;
import fivefold.game.study.Candidate;
import fivefold.game.study.Chapter;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Grade;
import fivefold.game.study.OpeningPlay;
import fivefold.game.study.Score;
import fivefold.game.study.Study;
import fivefold.game.words.Words;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SummaryTest {
    private static final ReviewedGame GAME = ReviewedGame.of(Judgements.game("h8 i9 j10 g7 f6"))
            .with(1, Judgements.of(Grade.BEST, 0.6, "h8", 0.6, ""))
            .with(2, Judgements.of(Grade.INACCURACY, 0.4, "h9", 0.34, "j8"))
            .with(3, Judgements.of(Grade.BLUNDER, 0.66, "j8", 0.46, "j8"))
            .with(4, Judgements.of(Grade.BLUNDER, 0.54, "j8", 0, "j8"))
            .with(5, Judgements.of(Grade.FORCED, 0.9, "f6", 0.9, ""));

    @Test
    void accuracyLeavesOutForcedMoves() {
        assertThat(new Summary(GAME).accuracy(Side.BLACK).getAsDouble())
                .isCloseTo((1 + 1 / Math.E) / 2, Offset.offset(1e-9));
        assertThat(new Summary(ReviewedGame.of(Judgements.game("h8"))).accuracy(Side.WHITE))
                .isEmpty();
    }

    @Test
    void namesTheTurningPointsAndTheLosingMove() {
        Summary summary = new Summary(GAME);

        assertThat(summary.faultsOf(Side.WHITE)).containsExactly(2, 4);
        assertThat(summary.turningPoints()).containsExactly(3, 4);
        assertThat(ReviewWords.headline(summary)).isEqualTo("White lost the game with move 4, g7.");
    }

    @Test
    void aLosingMoveThatWasLetOffDidNotLoseTheGame() {
        Summary letOff = new Summary(GAME.with(5, Judgements.of(Grade.MISSED_WIN, 1, "j8", 0.5, "j8")));

        assertThat(letOff.losingMove()).isEmpty();
    }

    @Test
    void theCurveIsBlacksThroughout() {
        Chapter chapter = new LibraryEdit.StoreReview(Cursor.START, 0, GAME)
                .applyTo(Study.of(Judgements.game("h8 i9 j10 g7 f6")))
                .chapter();

        Curve curve = Curve.along(chapter, chapter.mainLineEnd(), Curve.Source.RECORD);

        assertThat(curve.samples())
                .map(sample -> Words.percent(sample.score()))
                .containsExactly(60, 60, 66, 46, 100, 90);
        assertThat(curve.samples().get(4).describe())
                .isEqualTo("4. g7 · Black wins in 5 · Blunder, the losing move (−54 points)");
        GraphScene scene = new GraphScene(curve, 600, 80);
        assertThat(IntStream.rangeClosed(0, 5)).allMatch(ply -> scene.plyAt(scene.x(ply) + 3) == ply);
        assertThat(List.of(scene.plyAt(-9), scene.plyAt(900))).containsExactly(0, 5);
    }

    @Test
    void aDeeperAnalysisTakesTheReviewsPlaceButNeverThatOfAProof() {
        Candidate deep = new Candidate(Notation.parsePoints("a1"), new Score.Estimate(0, 0.5), 11);
        Candidate shallow = new Candidate(deep.pv(), deep.score(), 9);

        assertThat(Curve.valueAfter(GAME.judgement(1), deep)).isEqualTo(deep.score());
        assertThat(Curve.valueAfter(GAME.judgement(1), shallow).winRate()).isEqualTo(0.4);
        assertThat(Curve.valueAfter(GAME.judgement(4), deep)).isEqualTo(new Score.Proven(5));
    }

    @ParameterizedTest
    @CsvSource({
        "'', RENJU, 0, 0",
        "Swap2, STANDARD, 0, 3",
        "swap2, STANDARD, 5, 5",
        "Soosyrv-8, RENJU, 3, 5",
        "Long Pro, STANDARD, 0, 3",
        "RIF, FREESTYLE, 0, 5"
    })
    void stonesOfAnOpeningRuleAreNotGraded(String name, Rule rule, int swap, int placed) {
        OpeningPlay play = new OpeningPlay(name, swap == 0 ? List.of() : List.of(swap), List.of());
        ReviewedGame game =
                ReviewedGame.of(Chapter.of(Position.empty(rule, 15)).withInfo(GameInfo.NONE.withOpening(play)));

        assertThat(IntStream.rangeClosed(1, 9).filter(ply -> !game.isGraded(ply)))
                .hasSize(placed);
    }
}
