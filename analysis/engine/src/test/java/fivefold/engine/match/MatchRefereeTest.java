package fivefold.engine.match;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.Analysis;
import fivefold.engine.EngineException;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.engine.builtin.BuiltInEngine;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchRefereeTest {
    private static final Request MOVE = Request.UNLIMITED.withTime(Duration.ofMillis(100));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            FREESTYLE | h8a1h9a3h10a5h11a7  | h12 | 100 | BLACK | FIVE
            FREESTYLE | h8a1h9a3h10a5h11a7  | h12 | 151 | WHITE | TIME
            FREESTYLE | h8a1                | h8  | 1   | WHITE | ILLEGAL_MOVE
            FREESTYLE | h8                  | v22 | 1   | BLACK | ILLEGAL_MOVE
            FREESTYLE | h8                  |     | 1   | BLACK | CRASH
            RENJU     | h8a1i8a3g9a5g10a7   | g8  | 1   | WHITE | FORBIDDEN_MOVE
            """)
    void theRefereeDecides(Rule rule, String opening, String move, int millis, Result result, MatchEnding ending) {
        MatchGame game = play(Position.empty(rule, 15), opening, move, millis);

        assertThat(game.result()).isEqualTo(result);
        assertThat(game.ending()).isEqualTo(ending);
        assertThat(game.remark().isEmpty()).isNotEqualTo(ending.isForfeit());
        assertThat(game.asChapter(1).info().result()).isEqualTo(result);
    }

    @Test
    void aFullBoardIsADraw() {
        MatchGame game =
                play(Position.empty(Rule.FREESTYLE, 5), "a1c1b1d1e1a2c2b2d2e2a3c3b3d3e3a4c4b4d4e4a5c5b5d5", "e5", 1);

        assertThat(game.result()).isEqualTo(Result.DRAW);
        assertThat(game.asChapter(1).mainLineEnd().depth()).isEqualTo(25);
    }

    @Test
    void generatedOpeningsDifferAndFollowTheirSeed() {
        assertThat(openings(7))
                .isEqualTo(openings(7))
                .doesNotHaveDuplicates()
                .allMatch(opening -> opening.position().outcome() == null);
    }

    private static List<MatchOpening> openings(long seed) {
        try (BalancedOpenings made =
                new BalancedOpenings(new BuiltInEngine(), Position.empty(Rule.FREESTYLE, 15), seed)) {
            return Stream.generate(made::next).limit(2).toList();
        }
    }

    private static MatchGame play(Position empty, String opening, String move, int millis) {
        MatchReferee.Seat seat =
                new MatchReferee.Seat(new Contestant("One", new BuiltInEngine(), MOVE, 0), new OneMove(move, millis));
        return new MatchReferee(
                        new MatchOpening(empty, Notation.parseMoves(opening)), seat, seat, Duration.ofMillis(50))
                .play(() -> false);
    }

    private record OneMove(String move, int millis) implements EngineSession {
        @Override
        public Analysis analyze(Position position, Request request, Consumer<Analysis> progress, BooleanSupplier stop) {
            if (move == null) {
                throw new EngineException("broken");
            }
            List<Candidate> lines = List.of(Candidate.unscored(Notation.parsePoint(move)));
            return new Analysis(position, new Evaluation("One", 1, 1, Duration.ofMillis(millis), lines));
        }

        @Override
        public void close() {}
    }
}
