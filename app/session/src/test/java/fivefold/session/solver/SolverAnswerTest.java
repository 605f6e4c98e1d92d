package fivefold.session.solver;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.solver.DefenceSurvey;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverAnswerTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            h8 a1 i8 a3 j8 a5 k8 | White has no defence: Black wins after every move.
            h8 g8 i8 a3 j8 a5 k8 | White’s only defence is l8. White loses with 217 moves (dashes).
            h8 a1 i8 a3 j8       | White can defend with g8, k8 (discs). White loses with 218 moves (dashes).
            a1                   | White needs no defence: no move loses to continuous threats.
            """)
    void defencesAreToldInSentences(String moves, String words) {
        Position position = after(moves);

        assertThat(text(position, DefenceSurvey.of(position, sofar -> {}, () -> false)))
                .isEqualTo(words);
    }

    @Test
    void aSurveyThatWasStoppedDoesNotSayThatThereIsNoDefence() {
        assertThat(text(after("h8 a1 i8 a3 j8"), Map.of(Point.of(0, 1), DefenceSurvey.Verdict.LOSES)))
                .isEqualTo("Stopped before every move of White was tried. White loses with one move (dashes).");
    }

    private static Position after(String moves) {
        return Position.empty(Rule.FREESTYLE, 15).play(Notation.parseMoves(moves));
    }

    private static String text(Position position, Map<Point, DefenceSurvey.Verdict> defences) {
        return new SolverAnswer(SolverQuestion.DEFENCES, position, false, null, defences).text();
    }
}
