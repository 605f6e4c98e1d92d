package fivefold.coach.practice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fivefold.study.lessons.Memory;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FsrsTest {
    private static final Instant START = Instant.parse("2026-03-01T18:00:00Z");

    @Test
    void recallFallsToNinetyPercentAfterTheDaysOfTheStability() {
        Memory memory = Fsrs.review(null, Recall.GOOD, START);
        assertThat(Fsrs.retrievability(memory, START.plus(Duration.ofDays(3)))).isCloseTo(0.9, within(1e-9));
    }

    @Test
    void aReviewOnTimeFollowsTheEquation() {
        // D = 8 - e, and S = 3 (1 + e^1.5 (11 - D) 3^-0.15 (e^0.1 - 1)).
        Memory second = Fsrs.review(Fsrs.review(null, Recall.GOOD, START), Recall.GOOD, START.plus(Duration.ofDays(3)));
        assertThat(second.stability()).isCloseTo(9.857, within(0.005));
    }

    @Property(tries = 100, seed = "1")
    void afterAnyHistoryABetterRecallIsDueNoSoonerAndAFailureAtOnce(@ForAll long seed) {
        Random random = new Random(seed);
        Instant now = START;
        Memory memory = null;
        for (int review = 0; review < 30; review++) {
            // The clock may also be put back.
            now = now.plus(Duration.ofHours(random.nextInt(-24, 24 * 40)));
            Memory again = Fsrs.review(memory, Recall.AGAIN, now);
            Memory hard = Fsrs.review(memory, Recall.HARD, now);
            Memory good = Fsrs.review(memory, Recall.GOOD, now);
            assertThat(again.due()).isEqualTo(now);
            assertThat(hard.due()).isAfter(now).isBeforeOrEqualTo(good.due());
            assertThat(again.difficulty()).isBetween(good.difficulty(), 10.0);
            memory = List.of(again, hard, good).get(random.nextInt(3));
        }
    }
}
