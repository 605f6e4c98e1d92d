package fivefold.engine.builtin.model;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.builtin.RandomPositions;
import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.text.Ids;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/** The engine's quick sums must be those of the terms that the trainer fits. */
@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class ModelTest {
    @Property(tries = 60, seed = "1")
    void valuesAndPromisesAreSumsOfTheirTerms(@ForAll Rule rule, @ForAll long seed) throws IOException {
        Random random = new Random(seed);
        Position position = RandomPositions.cluster(random, rule, 22, 12, random.nextInt(70));
        Model model = Model.of(rule);
        Board board = model.evaluator().boardOf(position);
        List<Point> free = new ArrayList<>(position.freePoints());
        Collections.shuffle(free, random);
        free.subList(0, random.nextInt(3)).forEach(point -> board.play(Cells.of(point)));
        int[] value = weights("value", rule, board);
        int[] calm = weights("calm", rule, board);

        int[] sum = {0};
        Evaluator.terms(board, term -> sum[0] += value[term], term -> sum[0] -= value[term]);

        assertThat(value).hasSize(Terms.OF_VALUE);
        assertThat(calm).hasSize(Terms.OF_PROMISE);
        assertThat(model.evaluator().evaluate(board)).isEqualTo(sum[0] / Evaluator.WEIGHTS_A_POINT);
        for (Point point : free.subList(3, free.size())) {
            IntStream.Builder terms = IntStream.builder();
            Policy.terms(board, Cells.of(point), terms);
            assertThat(model.policy(board.mover(), false).promise(board, Cells.of(point)))
                    .isEqualTo(terms.build().map(term -> calm[term]).sum());
        }
    }

    private static int[] weights(String kind, Rule rule, Board board) throws IOException {
        Properties file = new Properties();
        try (InputStream in = Model.class.getResourceAsStream(Ids.of(rule) + ".weights")) {
            file.load(in);
        }
        String numbers = file.getProperty(Model.key(kind, rule, Side.values()[board.mover()]));
        return Arrays.stream(numbers.split(" ", -1)).mapToInt(Integer::parseInt).toArray();
    }
}
