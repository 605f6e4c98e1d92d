package fivefold.coach.review;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.solver.Solver;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Reason;
import fivefold.game.study.Score;
import fivefold.study.review.ReviewWords;
import fivefold.study.text.PositionText;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplainerTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            black=h8i8 white=c3d3             | o1  | j8  | e3 | .40 | Lets White attack with e3, which makes the open three c3–e3.
            black=h8i8 white=c3d3             | o1  | j8  | e3 | .92 | Gives up the initiative. The attack goes on with j8, which makes the open three h8–j8.
            black=h8i8 white=k9               | j8  | i9  | k8 | .50 | Wastes the open three h8–j8: White answers with k8, which makes the open two k8–k9.
            black=h8i8j8 white=g8             | k8  | i9  | l8 | .50 | Wastes the four h8–k8: White blocks at l8.
            black=h8 white=i9i10              | a1  | i8  | a2 | .60 | Passes up i8, which makes the open two h8–i8, and blocks the open two i9–i10.
            black=h8 white=c3                 | a1  | o15 | d4 | .60 | Allows d4, which makes the open two c3–d4.
            black=g8 white=h8i8j8k9           | a1  | k8  | k10| .30 | Lets White threaten a win by fours with k10, which makes the open two k9–k10 and the open two i8–k10.
            """)
    void aQuietFaultIsToldByItsShapes(
            String setUp, String move, String better, String reply, double rate, String words) {
        Position position =
                PositionText.parse(setUp + " turn=black", Rule.FREESTYLE, 15).start();
        Point played = Notation.parsePoint(move);
        Comparison comparison = new Comparison(
                new Assessment(new Score.Estimate(0, rate + 0.08), List.of(), 1),
                new Assessment(new Score.Estimate(0, rate), List.of(), 1));

        Reason reason = new Explainer(new Solver(), () -> false, position, played)
                .explain(
                        comparison,
                        new Explainer.Explanation(null, Notation.parsePoints(better), Notation.parsePoints(reply)))
                .reason();

        assertThat(ReviewWords.cause(position, played, reason)).isEqualTo(words);
    }
}
