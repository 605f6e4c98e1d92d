package fivefold.engine.training;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.network.Evaluator;
import fivefold.engine.builtin.network.Network;
import fivefold.game.Position;
import fivefold.game.Rule;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TrainingTest {
    private static final Training.Plan TINY = new Training.Plan(2, 3, 100);

    private static List<Example> examples;
    private static Learner learner;
    private static Learner.Loss untrained;

    @BeforeAll
    static void learnAFewGames() {
        examples = new SelfPlay(Network::of, 100, 1)
                .games(16).stream().flatMap(game -> Example.of(game).stream()).toList();
        learner = new Learner();
        untrained = learner.loss(examples);
        learner.learn(examples, 12, 0.006);
    }

    @Test
    void learningLowersBothLosses() {
        Learner.Loss trained = learner.loss(examples);

        assertThat(trained.value()).isLessThan(untrained.value() / 2);
        assertThat(trained.policy()).isLessThan(untrained.policy() * 0.8);
    }

    @ParameterizedTest
    @EnumSource(Rule.class)
    void theEngineComputesWhatWasLearned(Rule rule) {
        List<Example> own =
                examples.stream().filter(example -> example.sample.rule == rule).toList();
        Evaluator evaluator = new Evaluator(Position.empty(rule, Sample.SIZE), learner.quantised(rule));
        DoubleSummaryStatistics value = new DoubleSummaryStatistics();
        DoubleSummaryStatistics policy = new DoubleSummaryStatistics();

        for (Example example : own) {
            example.sample.layOn(evaluator.board());
            value.accept(Learner.divergence(example.target, Evaluator.winRate(evaluator.value())));
            if (example.teachesMove()) {
                policy.accept(surprise(evaluator, example));
            }
        }

        assertThat(value.getAverage()).isCloseTo(learner.loss(own).value(), within(0.004));
        assertThat(policy.getAverage()).isCloseTo(learner.loss(own).policy(), within(0.04));
    }

    @Test
    void aStoppedRunGoesOnToTheSameNetwork(@TempDir Path folder) throws Exception {
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        Training training = new Training(folder, TINY, new PrintStream(log, true, UTF_8));
        training.runTo(2);
        byte[] uninterrupted = Files.readAllBytes(training.network(2));
        Files.delete(training.network(2));
        Files.delete(folder.resolve("2/00001.games"));
        log.reset();

        training.runTo(2);

        assertThat(training.network(2)).hasBinaryContent(uninterrupted);
        assertThat(log.toString(UTF_8)).containsOnlyOnce("played").containsOnlyOnce("learned");
        assertThat(Files.mismatch(training.network(1), training.network(2))).isNotNegative();
    }

    private static double surprise(Evaluator evaluator, Example example) {
        Board board = evaluator.board();
        int[] cells = IntStream.range(0, Sample.POINTS)
                .filter(place -> example.answers == null || example.answers.get(place))
                .map(Sample::cellOf)
                .filter(board::isFree)
                .toArray();
        int[] promises = new int[cells.length];
        evaluator.promises(cells, cells.length, example.answers != null, promises);
        int best = promises[Arrays.binarySearch(cells, Sample.cellOf(example.sample.best))];
        return Math.log(IntStream.of(promises)
                .mapToDouble(promise -> Math.exp((double) (promise - best) / Evaluator.PROMISE_LOG_ODDS))
                .sum());
    }
}
