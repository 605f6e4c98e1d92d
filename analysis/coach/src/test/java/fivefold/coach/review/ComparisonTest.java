package fivefold.coach.review;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.notation.Notation;
import fivefold.game.study.Grade;
import fivefold.game.study.Score;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparisonTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            0.60, 0.5201, GOOD,       false
            0.60, 0.52,   INACCURACY, false
            0.60, 0.3601, INACCURACY, false
            0.60, 0.36,   MISTAKE,    false
            0.60, 0.2001, MISTAKE,    false
            0.60, 0.20,   BLUNDER,    false
            0.60, L8,     BLUNDER,    true
            0.32, L8,     BLUNDER,    true
            0.31, L8,     MISTAKE,    true
            0.16, L8,     MISTAKE,    true
            0.15, L8,     INACCURACY, true
            0.03, L8,     INACCURACY, true
            0.06, 0.001,  INACCURACY, false
            0.04, 0.02,   GOOD,       false
            0.02, L8,     LOST,       false
            0.05, L4,     BLUNDER,    true
            L20,  L20,    LOST,       false
            W1,   W15,    GOOD,       false
            W9,   0.88,   GOOD,       false
            W5,   0.99,   MISSED_WIN, false
            W9,   0.60,   MISSED_WIN, false
            W9,   L4,     BLUNDER,    true
            """)
    void gradesByWhatWasLost(String best, String played, Grade grade, boolean losing) {
        Comparison comparison = new Comparison(outlook("h8", best), outlook("i9", played));

        assertThat(comparison.grade()).isEqualTo(grade);
        assertThat(comparison.isLosing()).isEqualTo(losing);
    }

    private static Assessment outlook(String move, String score) {
        return new Assessment(
                switch (score.charAt(0)) {
                    case 'W' -> new Score.Proven(Integer.parseInt(score.substring(1)));
                    case 'L' -> new Score.Proven(-Integer.parseInt(score.substring(1)));
                    default -> new Score.Estimate(0, Double.parseDouble(score));
                },
                Notation.parsePoints(move),
                5);
    }
}
