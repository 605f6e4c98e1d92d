package fivefold.coach.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.coach.practice.Exercise;
import fivefold.coach.practice.Verdict;
import fivefold.coach.review.Judge;
import fivefold.engine.Analysis;
import fivefold.engine.Engine;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.opening.Opening;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Node;
import fivefold.game.study.Score;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WonPositionExerciseTest {
    /** The answer is g7, and the proof ends with it. */
    private static final Exercise EXERCISE = WonPositionExercise.courseOf(
                    Opening.board(),
                    Notation.parseMoves("h8 h9 i9 i10"),
                    Side.BLACK,
                    Node.EMPTY_ROOT.withChildren(Node.chain(Notation.parsePoints("g7"))),
                    0)
            .exercises()
            .get(0);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            f10 | 0.90 | RIGHT  | f10 is not proven, but the engine still gives you 90
            f10 | 0.83 | WRONG  | f10 may still win, but the engine gives you only 83
            f10 | 0.60 | WRONG  | Not f10: as far as the engine can see, the win is gone.
            g7  | 0.83 | RIGHT  | g7 is not proven, but the engine still gives you 83
            g7  | 0.60 | PASSED | The win has slipped away
            """)
    void theWinIsGoneOnlyAtAWinRateThatTheAtlasDoesNotCallAWin(
            String move, double winRate, Verdict.Kind kind, String words) {
        try (Judge judge = new Judge(new FixedEstimate(winRate), 1, () -> false)) {
            Verdict verdict = EXERCISE.judge(Notation.parsePoint(move), judge, Duration.ofMillis(100));

            assertThat(verdict.kind()).isEqualTo(kind);
            assertThat(verdict.words()).startsWith(words);
        }
    }

    /** Plays the first free point. */
    private record FixedEstimate(double forBlack) implements Engine, EngineSession {
        @Override
        public String id() {
            return "fixed";
        }

        @Override
        public String name() {
            return "Fixed";
        }

        @Override
        public EngineSession open() {
            return this;
        }

        @Override
        public Analysis analyze(Position position, Request request, Consumer<Analysis> progress, BooleanSupplier stop) {
            Score score = new Score.Estimate(0, position.toMove() == Side.BLACK ? forBlack : 1 - forBlack);
            List<Candidate> lines = position.freePoints().stream()
                    .filter(request::allows)
                    .limit(1)
                    .map(point -> new Candidate(List.of(point), score, 9))
                    .toList();
            return new Analysis(position, new Evaluation(name(), 9, 1, Duration.ZERO, lines));
        }

        @Override
        public void close() {}
    }
}
