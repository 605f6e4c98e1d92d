package fivefold.session.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.rules.Direction;
import fivefold.game.rules.Shape;
import fivefold.study.text.PositionText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PointReportTest {
    @Test
    void aPointShowsWhatItMakesAndWhatItBlocks() {
        PointReport report = report("black=f8g8 white=h9h10h11 turn=black", "h8");

        assertThat(report.makes())
                .containsEntry(Direction.HORIZONTAL, Shape.OPEN_THREE)
                .containsEntry(Direction.VERTICAL, Shape.NONE);
        assertThat(report.blocks()).containsEntry(Direction.VERTICAL, Shape.OPEN_FOUR);
        assertThat(report.ban()).isEmpty();
    }

    @Test
    void aStoneIsJudgedForItsOwner() {
        PointReport report = report("black=a1 white=h9h10h11 turn=black", "h10");

        assertThat(report.side()).isEqualTo(Side.WHITE);
        assertThat(report.makes()).containsEntry(Direction.VERTICAL, Shape.OPEN_THREE);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "black=f8g8i9j10 turn=white | double three (across, rising diagonal)",
                "black=e8g8i8k8 turn=black | double four (across)",
                "black=h5h6h7h9h10 turn=black | overline (up and down)"
            })
    void aBanNamesItsLines(String stones, String reason) {
        assertThat(report(stones, "h8").ban()).isEqualTo("Forbidden to Black: " + reason);
    }

    private static PointReport report(String stones, String point) {
        return PointReport.of(PositionText.parse(stones, Rule.RENJU, 15).start(), Notation.parsePoint(point));
    }
}
