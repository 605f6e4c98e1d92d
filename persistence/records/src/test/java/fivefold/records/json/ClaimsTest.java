package fivefold.records.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Side;
import fivefold.game.study.Chapter;
import fivefold.game.study.Judgement;
import fivefold.game.study.NodePath;
import fivefold.game.study.Score;
import fivefold.game.study.Study;
import fivefold.scene.Curve;
import fivefold.study.review.ReviewWords;
import fivefold.study.review.ReviewedGame;
import fivefold.study.text.ScoreWords;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The first release wrote the two files, with an engine that claims a win in three with every move. */
class ClaimsTest {
    private static final String REVIEW = "version-1-false-review.json";
    private static final String MATCH = "version-1-false-match.json";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            engine: 'Fivefold', lines: [{pv: 'a1', mate: 3}]                 | Black wins in 3  | "mate": 3, "depth"
            lines: [{pv: 'a1', mate: 3}], engine: 'Fivefold'                 | Black wins in 3  | "mate": 3, "depth"
            engine: 'Rapfi', lines: [{pv: 'a1', mate: 3, confirmed: true}]   | Black wins in 3  | "mate": 3, "confirmed": true
            engine: 'Rapfi', lines: [{pv: 'a1', mate: -4}]                   | White wins in 4? | "claim": "loss", "claimPlies": 4, "score": -24996, "winRate": 0.01
            lines: [{pv: 'a1', mate: 3}]                                     | Black wins in 3? | "claim": "win", "claimPlies": 3
            engine: 'Fivefold', lines: [{pv: 'a1', claim: 'win'}]            | Black wins?      | "claim": "win", "score"
            """)
    void aMateIsAProofOnlyOnFivefoldsWord(String analysis, String shown, String saved) throws Exception {
        Study study = Records.read("{moves: 'h8', analysis: {" + analysis + "}}");

        assertThat(ScoreWords.score(
                        study.chapter(0).root().notes().analysis().best().score(), Side.BLACK))
                .isEqualTo(shown);
        assertThat(Records.write(study)).contains(saved);
        assertThat(Records.read(Records.write(study))).isEqualTo(study);
    }

    @Test
    void anOldReviewReadsAsTheEnginesClaims() throws Exception {
        Chapter chapter = Records.chapter(saved(REVIEW));
        ReviewedGame game = ReviewedGame.of(chapter);
        Judgement first = game.judgement(1);

        assertThat(game.isComplete()).isTrue();
        assertThat(first.losing()).isFalse();
        assertThat(ReviewWords.verdict(first)).isEqualTo("Blunder, if false-mate.py is right");
        assertThat(ReviewWords.explanation(game.before(1), game.move(1), first))
                .isEqualTo(
                        "false-mate.py claims that White wins after this: a15. false-mate.py claims that Black wins with a15.");
        assertThat(Curve.along(chapter, chapter.mainLineEnd(), Curve.Source.RECORD)
                        .samples()
                        .get(1)
                        .describe())
                .contains("false-mate.py claims that White wins in 3");
    }

    @Test
    void whatTheSolverShowedInAnOldReviewStaysProven() throws Exception {
        Judgement threeIgnored = ReviewedGame.of(Records.chapter(saved(REVIEW))).judgement(6);

        assertThat(threeIgnored.played().isLost()).isTrue();
        assertThat(threeIgnored.best().isWon()).isFalse();
    }

    @Test
    void inAnOldMatchOnlyFivefoldsMatesAreProofs() throws Exception {
        Chapter game = Records.chapter(saved(MATCH));
        NodePath beforeTheFive = game.mainLineEnd().parent();

        assertThat(game.root().at(NodePath.of(0, 0)).notes().analysis().best().score())
                .isEqualTo(new Score.Claimed("false-mate.py", true, 3));
        assertThat(game.root().at(beforeTheFive).notes().analysis().best().score())
                .isEqualTo(new Score.Proven(1));
    }

    @ParameterizedTest
    @ValueSource(strings = {REVIEW, MATCH})
    void anOldRecordMeansTheSameAfterSaving(String file) throws Exception {
        Study study = Records.read(saved(file));

        assertThat(Records.read(Records.write(study))).isEqualTo(study);
    }

    private static String saved(String file) throws IOException {
        try (InputStream in = ClaimsTest.class.getResourceAsStream(file)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
