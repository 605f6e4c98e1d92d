package fivefold.engine.builtin.network;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.builtin.RandomPositions;
import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.board.Threat;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Symmetry;
import fivefold.game.notation.Notation;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class EvaluatorTest {
    @Property(tries = 30, seed = "1")
    void playingAndUndoingMatchesAFreshEvaluator(
            @ForAll Rule rule, @ForAll @IntRange(min = 5, max = 22) int size, @ForAll long seed) {
        Random random = new Random(seed);
        Position start = RandomPositions.cluster(random, rule, size, 5, 8);
        Evaluator evaluator = new Evaluator(start);

        RandomPositions.wander(random, start, evaluator.board(), 150, position -> {
            // Asked only now and then, it has several moves to catch up with.
            if (random.nextInt(4) == 0) {
                assertThat(evaluator.value()).isEqualTo(new Evaluator(position).value());
            }
        });
    }

    @Property(tries = 40, seed = "2")
    void aTurnedPositionIsJudgedTheSame(@ForAll Rule rule, @ForAll Symmetry symmetry, @ForAll long seed) {
        Position position = RandomPositions.cluster(new Random(seed), rule, 15, 9, 20);
        Position turned = position.transformed(symmetry);
        List<Point> free = position.freePoints();

        assertThat(new Evaluator(turned).value()).isEqualTo(new Evaluator(position).value());
        assertThat(promises(turned, symmetry.apply(free, 15))).isEqualTo(promises(position, free));
    }

    @Test
    void twoLinkedTwosAreALeadAndOnTheEdgeTheyAreNot() {
        assertThat(Evaluator.winRate(new Evaluator(after("h8 a1 i8 o1 i9 a15")).value()))
                .isGreaterThan(0.9);
        assertThat(Evaluator.winRate(new Evaluator(after("a1 h8 o1 i8 a15 i9")).value()))
                .isLessThan(0.1);
    }

    @Test
    void theLikeliestAnswersToAnOpenThreeAreItsEnds() {
        Position position = after("g8 h10 h8 f4 i8");
        List<Point> free = position.freePoints();
        int[] promises = promises(position, free);

        assertThat(IntStream.range(0, free.size())
                        .boxed()
                        .sorted(Comparator.comparingInt(index -> -promises[index]))
                        .limit(2)
                        .map(index -> free.get(index).toString()))
                .containsExactlyInAnyOrder("f8", "j8");
    }

    private static Position after(String moves) {
        return Position.empty(Rule.FREESTYLE, 15).play(Notation.parseMoves(moves));
    }

    private static int[] promises(Position position, List<Point> points) {
        int[] promises = new int[points.size()];
        boolean threatened =
                new Board(position).canMake(position.toMove().opponent().ordinal(), Threat.WINNING_FOUR);
        new Evaluator(position)
                .promises(points.stream().mapToInt(Cells::of).toArray(), points.size(), threatened, promises);
        return promises;
    }
}
