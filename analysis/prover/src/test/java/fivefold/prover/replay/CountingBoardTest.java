package fivefold.prover.replay;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Outcome;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CountingBoardTest {
    @ParameterizedTest
    @EnumSource(Rule.class)
    void fivesAndFoulsAreThoseOfTheRules(Rule rule) {
        Random random = new Random(1);
        int decisive = 0;
        for (int round = 0; round < 400; round++) {
            Position position = crowded(rule, random);
            CountingBoard board = new CountingBoard(position);
            for (Point point : position.freePoints()) {
                Outcome outcome = position.play(point).outcome();
                boolean foul = outcome != null && outcome.foul() != null;

                assertThat(board.allows(point, position.toMove()))
                        .as("%s %s", position, point)
                        .isEqualTo(!foul);
                assertThat(board.makesFive(point, position.toMove()))
                        .as("%s %s", position, point)
                        .isEqualTo(outcome != null && !foul);
                decisive += outcome == null ? 0 : 1;
            }
        }
        assertThat(decisive).isGreaterThan(100);
    }

    private static Position crowded(Rule rule, Random random) {
        Side mover = random.nextInt(4) == 0 ? Side.WHITE : Side.BLACK;
        Position position = Position.empty(rule, 9).withTurn(mover);
        for (int stones = 10 + random.nextInt(30); stones > 0; stones--) {
            Position next = position.withStone(
                    Point.of(random.nextInt(9), random.nextInt(9)), random.nextInt(4) == 0 ? mover.opponent() : mover);
            position = next.outcome() == null ? next : position;
        }
        return position;
    }
}
