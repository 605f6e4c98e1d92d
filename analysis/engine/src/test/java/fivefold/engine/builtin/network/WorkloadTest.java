package fivefold.engine.builtin.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WorkloadTest {
    private final Workload workload = new Workload();

    @Test
    void oneSearchOfASecondIsOverBeforeVectorsPay() {
        assertThat(workload.paysWith(Duration.ofSeconds(1))).isFalse();
    }

    @Test
    void shortSearchesAddUp() {
        assertThat(Stream.generate(() -> workload.paysWith(Duration.ofMillis(400)))
                        .limit(5))
                .containsExactly(false, false, false, true, true);
    }

    @Test
    void aSearchWithoutALimitPaysAtOnce() {
        assertThat(workload.paysWith(null)).isTrue();
    }

    @Test
    void theLongestLimitsDoNotOverflow() {
        workload.paysWith(ChronoUnit.FOREVER.getDuration());

        assertThat(workload.paysWith(ChronoUnit.FOREVER.getDuration())).isTrue();
    }
}
