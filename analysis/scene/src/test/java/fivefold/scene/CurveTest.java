package fivefold.scene;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Candidate;
import fivefold.game.study.Chapter;
import fivefold.game.study.Grade;
import fivefold.game.study.Judgement;
import fivefold.game.study.Score;
import fivefold.game.study.Study;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.LibraryEdit;
import fivefold.study.review.ReviewedGame;
import fivefold.study.text.ScoreWords;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CurveTest {
    private static final Chapter MOVES =
            Chapter.ofLine(Position.empty(Rule.FREESTYLE, 15), Notation.parseMoves("h8 i9 j10 g7 f6"));
    private static final ReviewedGame GAME = ReviewedGame.of(MOVES)
            .with(1, judged(Grade.BEST, 0.6, 0.6))
            .with(2, judged(Grade.INACCURACY, 0.4, 0.34))
            .with(3, judged(Grade.BLUNDER, 0.66, 0.46))
            .with(4, judged(Grade.BLUNDER, 0.54, 0))
            .with(5, judged(Grade.FORCED, 0.9, 0.9));

    @Test
    void theCurveIsBlacksThroughout() {
        Chapter chapter = new LibraryEdit.StoreReview(Cursor.START, 0, GAME)
                .applyTo(Study.of(MOVES))
                .chapter();

        Curve curve = Curve.along(chapter, chapter.mainLineEnd(), Curve.Source.RECORD);

        assertThat(curve.samples())
                .map(sample -> ScoreWords.percent(sample.score()))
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

    @Test
    void ofTwoProofsTheShorterIsShown() {
        Candidate shorter = new Candidate(Notation.parsePoints("a1"), new Score.Proven(3), 4);
        Candidate longer = new Candidate(shorter.pv(), new Score.Proven(7), 20);

        assertThat(Curve.valueAfter(GAME.judgement(4), shorter)).isEqualTo(new Score.Proven(3));
        assertThat(Curve.valueAfter(GAME.judgement(4), longer)).isEqualTo(new Score.Proven(5));
    }

    private static Judgement judged(Grade grade, double best, double played) {
        Judgement.Effort effort = new Judgement.Effort("Test", Duration.ofSeconds(1), Duration.ZERO, 10, false);
        return new Judgement(grade, played == 0, line(best), line(played), null, effort);
    }

    private static Judgement.Line line(double winRate) {
        Score score = winRate == 0 ? new Score.Proven(-6) : new Score.Estimate(0, winRate);
        return new Judgement.Line(score, Notation.parsePoints("j8"));
    }
}
