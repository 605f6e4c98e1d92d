package fivefold.study.text;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Side;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Glyph;
import fivefold.game.study.Score;
import fivefold.game.words.Words;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScoreWordsTest {
    @Test
    void onlyAProvenResultReadsAsCertain() {
        List<Score> scores = List.of(
                new Score.Proven(-4),
                new Score.Estimate(-2000, 0),
                new Score.Estimate(144, 0.64),
                new Score.Estimate(2000, 1),
                new Score.Proven(7));
        assertThat(scores).map(ScoreWords::winRate).containsExactly("0 %", "1 %", "64 %", "99 %", "100 %");
        assertThat(scores)
                .map(score -> ScoreWords.score(score, Side.WHITE))
                .containsExactly("Black wins in 4", "-2000", "+144", "+2000", "White wins in 7");
        assertThat(ScoreWords.value(new Score.Claimed("", false, 0), Side.BLACK))
                .isEqualTo("White wins?");
        assertThat(ScoreWords.onPoint(new Score.Claimed("", true, 9), Side.BLACK))
                .containsExactly("Black", "in 9?");
    }

    @Test
    void everyGlyphAndTagHasItsOwnWords() {
        assertThat(List.of(Glyph.values())).map(Words::of).doesNotHaveDuplicates();
        assertThat(List.of(GameInfo.Tag.values())).map(Words::of).doesNotHaveDuplicates();
    }
}
