package fivefold.coach.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.coach.practice.Exercise;
import fivefold.coach.practice.Verdict;
import fivefold.coach.review.Judge;
import fivefold.coach.review.StatedScores;
import fivefold.engine.Engine;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.opening.Opening;
import fivefold.game.study.Node;
import fivefold.game.study.Score;
import java.time.Duration;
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
        Engine engine = new StatedScores(
                "Steady", position -> new Score.Estimate(0, position.toMove() == Side.BLACK ? winRate : 1 - winRate));
        try (Judge judge = new Judge(engine, 1, () -> false)) {
            Verdict verdict = EXERCISE.judge(Notation.parsePoint(move), judge, Duration.ofMillis(100));

            assertThat(verdict.kind()).isEqualTo(kind);
            assertThat(verdict.words()).startsWith(words);
        }
    }
}
