package fivefold.training.learning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.network.Evaluator;
import fivefold.engine.builtin.network.Network;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.training.games.PlayedGame;
import fivefold.training.games.ScoredMove;
import fivefold.training.games.SearchLabel;
import fivefold.training.selfplay.RuleShares;
import fivefold.training.selfplay.SelfPlay;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LearnerTest {
    private static List<Stretch> stretches;
    private static Learner learner;
    private static Learner.Loss untrained;

    @BeforeAll
    static void learnAFewGames() {
        List<PlayedGame> games = SelfPlay.games(Network::of, RuleShares.USUAL, 100, 1, 20);
        // Few games have a rare rule, so every rule gets a share of the positions.
        stretches = Stream.of(Rule.values())
                .flatMap(rule -> new ExampleReader(0.7)
                                .stretches(IntStream.range(0, games.size())
                                        .filter(index -> index % Rule.values().length == rule.ordinal())
                                        .mapToObj(index -> under(rule, games.get(index)))
                                        .toList())
                                .stream())
                .toList();
        learner = Learner.fresh();
        untrained = learner.loss(stretches);
        learner.learn(stretches, 30, 0.01);
    }

    @Test
    void learningLowersBothLosses() {
        Learner.Loss trained = learner.loss(stretches);

        assertThat(trained.value()).isLessThan(untrained.value() / 2);
        assertThat(trained.policy()).isLessThan(untrained.policy() * 0.8);
    }

    @ParameterizedTest
    @EnumSource(Rule.class)
    void theEngineComputesWhatWasLearned(Rule rule) {
        List<Stretch> own =
                stretches.stream().filter(stretch -> stretch.rule() == rule).toList();
        Network network = learner.quantised(rule);
        DoubleSummaryStatistics value = new DoubleSummaryStatistics();
        DoubleSummaryStatistics policy = new DoubleSummaryStatistics();

        for (Example example :
                own.stream().flatMap(stretch -> stretch.examples().stream()).toList()) {
            Evaluator evaluator = new Evaluator(example.game.emptyBoard(), network);
            IntStream.range(0, example.ply).map(example::stone).forEach(evaluator.board()::play);
            value.accept(Learner.divergence(example.target, Evaluator.winRate(evaluator.value())));
            if (example.teachesMove()) {
                policy.accept(surprise(evaluator, example));
            }
        }

        assertThat(value.getCount()).isGreaterThan(50);
        assertThat(value.getAverage()).isCloseTo(learner.loss(own).value(), within(0.004));
        assertThat(policy.getAverage()).isCloseTo(learner.loss(own).policy(), within(0.04));
    }

    @Test
    void learningGoesOnFromTheWeightsAlone() {
        Learner.Loss before = learner.loss(stretches);

        Learner.Loss after = Learner.continuing(learner::quantised).loss(stretches);

        assertThat(after.value()).isCloseTo(before.value(), within(0.0005));
        assertThat(after.policy()).isCloseTo(before.policy(), within(0.005));
    }

    @Test
    void theDrawOutputLearnsFromWhatTheWeakerSideScored() {
        SearchLabel behind = new SearchLabel(0, 1, 1, List.of(new ScoredMove(Cells.toPoint(0), -50)));
        List<PlayedGame> games = List.of(
                new PlayedGame(Rule.RENJU, 15, Notation.parsePoints("h8 h9 i9 a1"), List.of(behind), Result.DRAW),
                new PlayedGame(Rule.RENJU, 15, Notation.parsePoints("c3 k9 c4 a1"), List.of(behind), Result.WHITE));
        Learner taught = Learner.fresh();

        taught.learn(new ExampleReader(0.5).stretches(games), 300, 0.01);

        assertThat(drawLogOdds(taught, "h8 h9 i9")).isGreaterThan(1);
        assertThat(drawLogOdds(taught, "c3 k9 c4")).isLessThan(-1);
    }

    private static double drawLogOdds(Learner taught, String moves) {
        Position position = Position.empty(Rule.RENJU, 15).play(Notation.parseMoves(moves));
        return new Evaluator(position, taught.quantised(Rule.RENJU)).drawLogOdds();
    }

    private static PlayedGame under(Rule rule, PlayedGame game) {
        return new PlayedGame(rule, game.size(), game.moves(), game.labels(), game.result());
    }

    private static double surprise(Evaluator evaluator, Example example) {
        int[] cells = example.game.emptyBoard().freePoints().stream()
                .mapToInt(Cells::of)
                .filter(cell -> example.answers == null || example.answers.get(cell))
                .filter(evaluator.board()::isFree)
                .sorted()
                .toArray();
        int[] promises = new int[cells.length];
        evaluator.promises(cells, cells.length, example.answers != null, promises);
        int best = promises[Arrays.binarySearch(cells, Cells.of(example.label.best()))];
        return Math.log(IntStream.of(promises)
                .mapToDouble(promise -> Math.exp((double) (promise - best) / Evaluator.PROMISE_LOG_ODDS))
                .sum());
    }
}
