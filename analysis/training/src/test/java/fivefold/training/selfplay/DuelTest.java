package fivefold.training.selfplay;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.builtin.network.Network;
import fivefold.engine.builtin.search.Selectivity;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DuelTest {
    private static final Contender WEAK = new Contender(Network::of, Selectivity.TUNED, 100);

    private final Duel duel = new Duel(1, 220);

    @Test
    void equalContendersPlayTheSameGameTwice() {
        Duel.Pair pair = duel.playPair(WEAK, WEAK);

        assertThat(pair.second()).isEqualTo(pair.first());
        assertThat(pair.points()).isEqualTo(1);
    }

    @Test
    void thePointsGoToTheContenderThatSearchesFurther() {
        Contender strong = new Contender(Network::of, Selectivity.TUNED, 2_000);

        assertThat(Stream.generate(() -> duel.playPair(strong, WEAK))
                        .limit(6)
                        .mapToDouble(Duel.Pair::points)
                        .sum())
                .isGreaterThan(8);
    }
}
