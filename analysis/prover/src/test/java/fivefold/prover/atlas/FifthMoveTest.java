package fivefold.prover.atlas;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Point;
import fivefold.game.opening.Opening;
import fivefold.study.atlas.AtlasVerdict;
import java.util.List;
import org.junit.jupiter.api.Test;

class FifthMoveTest {
    private static final AtlasVerdict WON = new AtlasVerdict(9_900, 0);
    private static final AtlasVerdict EVEN = new AtlasVerdict(5_000, 0);

    @Test
    void anEvenMoveBehindTenWinsMattersMoreThanTheyDoUnlessItEndsTheList() {
        AtlasNode opening = new AtlasNode(-1, 3, WON);
        AtlasNode fourth = new AtlasNode(-2, 4, WON);
        opening.listLast(Point.of(0, 1), fourth);
        for (int rank = 0; rank < 12; rank++) {
            fourth.listLast(Point.of(rank, 0), new AtlasNode(rank, 5, rank < 10 ? WON : EVEN));
        }

        List<Double> weights = FifthMove.allOf(List.of(opening), OpeningSet.renju(List.of(Opening.SOSEI))).stream()
                .map(FifthMove::weight)
                .toList();

        assertThat(weights.get(10)).isGreaterThan(10 * weights.get(0));
        assertThat(weights.get(11)).isLessThan(weights.get(0));
    }
}
