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

    /** The expected values are those that the algorithm's reference implementation, py-fsrs, gives. */
    @Test
    void aHistoryGivesThePublishedAlgorithmsValues() {
        int[] days = {0, 2, 11, 30, 0, 1, 0, 5};
        String recalls = "GOOD GOOD HARD AGAIN GOOD GOOD AGAIN GOOD";
        double[] stabilities = {2.3065, 10.9643, 32.2033, 2.3839, 2.3839, 3.9367, 1.2772, 3.6615};
        double[] difficulties = {2.1181, 2.1112, 4.7483, 8.259, 8.246, 8.233, 9.4044, 9.3902};
        Instant now = START;
        Memory memory = null;
        for (int review = 0; review < days.length; review++) {
            now = now.plus(Duration.ofDays(days[review]));
            memory = Fsrs.review(memory, Recall.valueOf(recalls.split(" ", -1)[review]), now);

            assertThat(memory.stability()).isCloseTo(stabilities[review], within(1e-4));
            assertThat(memory.difficulty()).isCloseTo(difficulties[review], within(1e-4));
        }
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
