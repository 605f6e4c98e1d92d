package fivefold.game.rules;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Foul;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;

class AgainstNaiveRulesTest {
    @Property(tries = 600, seed = "1")
    void aRandomGameEndsOnTheSameMoveWithTheSameResult(
            @ForAll Rule rule, @ForAll @IntRange(min = 5, max = 11) int size, @ForAll long seed) {
        Position position = Position.empty(rule, size);
        NaiveRules naive = new NaiveRules(rule, size);
        List<Point> moves = new ArrayList<>(position.freePoints());
        Collections.shuffle(moves, new Random(seed));
        Result expected = null;
        for (int i = 0; expected == null; i++) {
            expected = naive.play(moves.get(i), position.toMove());
            position = position.play(moves.get(i));
            assertThat(position.outcome() == null ? null : position.outcome().result())
                    .as("%s", position)
                    .isEqualTo(expected);
        }
        Statistics.collect(expected);
        Statistics.coverage(seen ->
                List.of(Result.values()).forEach(result -> seen.check(result).count(n -> n > 25)));
    }

    @Property(tries = 300, seed = "2")
    void everyPointOfACrowdedBoardHasTheSameFoul(@ForAll @IntRange(min = 7, max = 12) int size, @ForAll long seed) {
        Random random = new Random(seed);
        Position position = Position.empty(Rule.RENJU, size);
        NaiveRules naive = new NaiveRules(Rule.RENJU, size);
        int blackPercent = random.nextInt(15, 40);
        for (Point point : position.freePoints()) {
            int draw = random.nextInt(100);
            if (draw < blackPercent + 5) {
                Side side = draw < blackPercent ? Side.BLACK : Side.WHITE;
                position = position.withStone(point, side);
                naive.put(point, side);
            }
        }
        for (Point point : position.freePoints()) {
            Foul expected = naive.foulAt(point);
            assertThat(position.foulAt(point)).as("%s in %s", point, position).isEqualTo(expected);
            Statistics.collect(expected);
        }
        Statistics.coverage(seen ->
                List.of(Foul.values()).forEach(foul -> seen.check(foul).count(n -> n > 100)));
    }
}
