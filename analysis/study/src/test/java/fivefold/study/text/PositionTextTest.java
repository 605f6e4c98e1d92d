package fivefold.study.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.game.GameException;
import fivefold.game.Position;
import fivefold.game.Rule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PositionTextTest {
    @Test
    void noMovesAreAnEmptyBoardAndAFullWidthSignGivesStones() {
        assertThat(start(" ")).isEqualTo(Position.empty(Rule.RENJU, 15));
        assertThat(start("black＝h8i9white＝g7").stoneCount()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            h8 hello            | move 2: "hello" is not a point such as h8
            8,8 9,9             | move 1: "8,8" is not a point such as h8
            h8 i                | move 2: "i" is not a point such as h8
            h8 z9               | move 2: z9 is off the board
            h0                  | move 1: h0 is off the board
            h99999999999        | move 1: h99999999999 is off the board
            h8 p1               | move 2: p1 is off the 15×15 board
            h8 i9 H8            | move 3: h8 is already taken
            h8 black=i9         | stones are written like black=h8i9 white=g7 turn=white
            red=h8              | "red=" is not known; use black=, white= and turn=
            black=h8 black=i9   | black= is given twice
            black=h8 white=h8   | h8 is already taken
            white=pass          | white=, a point such as h8 is needed here, not a pass
            black=h8 turn=green | turn= is black or white, not "green"
            """)
    void aFaultNamesTheMoveAndTheCause(String text, String message) {
        assertThatThrownBy(() -> start(text)).isInstanceOf(GameException.class).hasMessage(message);
    }

    private static Position start(String text) {
        return PositionText.parse(text, Rule.RENJU, 15).start();
    }
}
