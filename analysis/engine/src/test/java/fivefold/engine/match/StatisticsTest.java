package fivefold.engine.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class StatisticsTest {
    @Test
    void threeQuartersOfThePointsAre191Elo() {
        PairStatistics results = new PairStatistics(List.of(0, 0, 50, 0, 50));

        assertThat(results.score()).isEqualTo(0.75);
        assertThat(results.elo()).isCloseTo(190.85, within(0.01));
        // Variance (100 / 16 + 5 / 16) / 101, so the score is 0.75 ± 0.04996.
        assertThat(results.eloLow()).isCloseTo(147.2, within(0.1));
        assertThat(results.eloHigh()).isCloseTo(240.8, within(0.1));
    }

    @Test
    void aFewWinsProveNothingAndManyDo() {
        Sprt test = new Sprt(0, 10);

        assertThat(test.verdict(new PairStatistics(List.of(0, 0, 0, 0, 3)))).isEqualTo(Sprt.Verdict.UNDECIDED);
        assertThat(test.verdict(new PairStatistics(List.of(0, 0, 0, 0, 20)))).isEqualTo(Sprt.Verdict.H1);
        assertThat(test.verdict(new PairStatistics(List.of(20, 0, 0, 0, 0)))).isEqualTo(Sprt.Verdict.H0);
    }

    @Test
    void theTestRarelyTakesEqualEnginesForUnequal() {
        Sprt test = new Sprt(0, 40);
        SplittableRandom random = new SplittableRandom(1);
        int mistakes = 0;
        for (int match = 0; match < 1000; match++) {
            Integer[] counts = {0, 0, 0, 0, 0};
            Sprt.Verdict verdict;
            do {
                counts[2 * random.nextInt(2) + 2 * random.nextInt(2)]++;
                verdict = test.verdict(new PairStatistics(List.of(counts)));
            } while (verdict == Sprt.Verdict.UNDECIDED);
            mistakes += verdict == Sprt.Verdict.H1 ? 1 : 0;
        }
        assertThat(mistakes).isBetween(25, 70);
    }
}
