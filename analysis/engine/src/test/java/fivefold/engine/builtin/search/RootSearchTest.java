package fivefold.engine.builtin.search;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.Request;
import fivefold.engine.builtin.RandomPositions;
import fivefold.engine.builtin.network.Evaluator;
import fivefold.game.Position;
import fivefold.game.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RootSearchTest {
    private static final int POSITIONS = 300;
    private static final int ENOUGH = 20;
    private static final int DEPTH = 7;

    /** What a limit would have shown: the value of a move that stood in for a lost one, and the best value before. */
    private record StandIn(int value, int lastBest) {}

    private final List<StandIn> standIns = new ArrayList<>();
    private RootSearch root;
    private RootLine lastBest;

    @Test
    void aMoveThatStandsInForALostOneIsNotShownAboveWhatItFailedToBeat() {
        Random random = new Random(1);
        for (int count = 0; count < POSITIONS && standIns.size() <= ENOUGH; count++) {
            search(RandomPositions.cluster(random, Rule.FREESTYLE, 15, 6, 8));
        }

        assertThat(standIns)
                .hasSizeGreaterThan(ENOUGH)
                .allSatisfy(shown -> assertThat(shown.value()).isLessThanOrEqualTo(shown.lastBest()));
    }

    private void search(Position position) {
        TreeSearch tree = new TreeSearch(
                new Evaluator(position), new TranspositionTable(1), new Budget(this::look), Selectivity.TUNED);
        root = new RootSearch(position, Request.UNLIMITED.withDepth(DEPTH), tree);
        while (root.canDeepen()) {
            root.deepen(1, () -> {});
            lastBest = root.best().orElseThrow();
        }
    }

    private boolean look(int newNodes) {
        root.best()
                .filter(best -> best.depth() < root.depth())
                .ifPresent(best -> standIns.add(new StandIn(best.value(), lastBest.value())));
        return false;
    }
}
