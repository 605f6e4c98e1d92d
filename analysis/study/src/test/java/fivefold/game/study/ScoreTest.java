package fivefold.game.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import fivefold.game.Point;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class ScoreTest {
    @Test
    void aLongDefenceBeatsAShortOneAndAFastWinASlowOne() {
        List<Score> worstFirst = List.of(
                new Score.Proven(-2),
                new Score.Proven(-20),
                new Score.Estimate(-900, 0.25),
                new Score.Estimate(900, 0.75),
                new Score.Proven(21),
                new Score.Proven(1));
        assertThat(worstFirst).isSorted().map(Score::value).doesNotHaveDuplicates();
        assertThat(worstFirst).map(Score::negated).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(worstFirst)
                .allMatch(score -> score.winRate() + score.negated().winRate() == 1);
    }

    @Test
    void figuresThatNoRecordCouldHoldAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Score.Estimate(0, Double.NaN));
        assertThatIllegalArgumentException().isThrownBy(() -> new Score.Proven(0));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Candidate(
                        List.of(Point.of(0, 0)),
                        new Score.Proven(1),
                        1,
                        OptionalLong.empty(),
                        OptionalDouble.of(Double.NaN)));
    }
}
