package fivefold.engine.opponents;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.Engine;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.engine.builtin.BuiltInEngine;
import fivefold.engine.mcts.MonteCarloEngine;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class OpponentsTest {
    private static final Request QUICK = Request.UNLIMITED.withNodes(1_500);

    static Stream<Engine> all() {
        return Stream.concat(Ladder.rungs().stream(), Stream.of(new MonteCarloEngine()));
    }

    static Stream<Engine> thoseThatDefend() {
        return all().skip(1);
    }

    @ParameterizedTest
    @MethodSource("all")
    void takesAFiveAndPlaysNoForbiddenPoint(Engine engine) {
        assertThat(choices(engine, "h8 h9 i8 i9 j8 j9 k8 k9")).isSubsetOf("g8", "l8");
        assertThat(choices(engine, "h8 k7 i8 l6 j9 m5 o3 a15 j10 n4"))
                .isNotEmpty()
                .doesNotContain("j8");
        assertThat(analyse(engine, "h8 h9 i8 i9 j8 j9 k8 k9 l8", QUICK).lines()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("thoseThatDefend")
    void neverOverlooksAFourOrAnOpenThree(Engine engine) {
        assertThat(choices(engine, "h8 d4 h9 e4 k12 f4 c4 g4 m2 a15")).containsExactly("h4");
        assertThat(choices(engine, "h8 h9 i8 i9 j8")).isSubsetOf("g8", "k8");
    }

    @ParameterizedTest
    @MethodSource("all")
    void analysesEveryPointThatItIsAskedFor(Engine engine) {
        Request request = QUICK.withLines(Request.ALL_LINES);
        assertThat(analyse(engine, "h8 h9", request).lines()).hasSize(223);
        assertThat(analyse(engine, "h8 h9", request.withOnly(Set.of(Point.of(0, 0))))
                        .lines())
                .map(Candidate::move)
                .containsExactly(Point.of(0, 0));
    }

    @Test
    void aLevelVariesItsPlayButStaysNearTheStones() {
        assertThat(choices(new Level.Two(), "h8")).allMatch(move -> move.matches("[f-j](6|7|8|9|10)"));
        assertThat(choices(new Level.One(), "h8 h9 j10 i9")).hasSizeGreaterThan(1);
    }

    @Test
    void monteCarloSharesItsVisitsOutAndFindsAFourThree() {
        Evaluation found =
                analyse(new MonteCarloEngine(), "f8 e8 g8 a1 h8 a3 i9 a5 i10 a7", QUICK.withLines(Request.ALL_LINES));
        assertThat(found.lines().stream()
                        .mapToLong(line -> line.visits().orElseThrow())
                        .sum())
                .isEqualTo(found.nodes())
                .isEqualTo(1_500);
        assertThat(found.best().move()).hasToString("i8");
        assertThat(found.best().score().winRate()).isGreaterThan(0.9);
    }

    @Test
    void monteCarloGivesPriorsOnlyToTheAnswersToAnOpenThree() {
        Evaluation found = analyse(new MonteCarloEngine(), "h8 h9 i8 i9 j8", QUICK.withLines(Request.ALL_LINES));

        assertThat(found.lines())
                .filteredOn(line -> line.policy().orElseThrow() > 0.001)
                .map(line -> line.move().toString())
                .containsExactlyInAnyOrder("g8", "k8");
    }

    private static Set<String> choices(Engine engine, String moves) {
        return IntStream.range(0, 20)
                .mapToObj(round -> analyse(engine, moves, QUICK).best().move().toString())
                .collect(Collectors.toSet());
    }

    private static Evaluation analyse(Engine engine, String moves, Request request) {
        try (EngineSession session = engine.open(1)) {
            return session.analyze(
                            Position.empty(Rule.RENJU, 15).play(Notation.parseMoves(moves)),
                            request,
                            progress -> {},
                            () -> false)
                    .evaluation();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 5, 6, 7})
    void aShortSearchAnswersTheFirstStoneNearby(int depth) {
        assertThat(analyse(new BuiltInEngine(), "h8", Request.UNLIMITED.withDepth(depth))
                        .best()
                        .move()
                        .toString())
                .matches("[f-j](6|7|8|9|10)");
    }
}
