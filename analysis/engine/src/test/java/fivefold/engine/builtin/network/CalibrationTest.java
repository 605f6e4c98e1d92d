package fivefold.engine.builtin.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.study.Score;
import org.junit.jupiter.api.Test;

class CalibrationTest {
    private final Calibration calibration = new Calibration(200, 25, 100, 0);

    @Test
    void aLeadCountsForLessOnAFullerBoard() {
        Position empty = Position.empty(Rule.FREESTYLE, 15);
        Score.Estimate later = calibration.estimate(300, empty.play(Notation.parseMoves("h8 h9 i9 j10")));

        assertThat(calibration.estimate(300, empty).value()).isEqualTo(300);
        assertThat(later.value()).isEqualTo(200);
        assertThat(later.winRate()).isCloseTo(1 / (1 + Math.exp(-1)), within(1e-9));
    }

    @Test
    void whatRenjuCostsBlackGoesToWhite() {
        Position empty = Position.empty(Rule.RENJU, 15);

        assertThat(calibration.estimate(100, empty).winRate()).isEqualTo(0.5);
        assertThat(calibration.estimate(-100, empty.withTurn(Side.WHITE)).winRate())
                .isEqualTo(0.5);
        assertThat(calibration.estimate(0, Position.empty(Rule.RENJU, 5)).winRate())
                .isEqualTo(0.5);
    }
}
