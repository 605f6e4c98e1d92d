package fivefold.game.rules;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormationTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            h8 i8       | a1          | j8  | OPEN_THREE h8 j8                  | ''
            h8 i8       | g8          | j8  | THREE h8 j8                       | ''
            h8 i8 j9    | a1          | k8  | OPEN_THREE h8 k8, OPEN_TWO j9 k8  | ''
            h8 i8 j8    | g8          | l8  | FOUR h8 l8                        | ''
            h8          | g8          | i8  | ''                                | ''
            a1          | h8 h9 h10   | h11 | ''                                | OPEN_THREE h8 h10
            a1          | h8 h9 h11   | h10 | ''                                | OPEN_THREE h8 h11
            a1          | h8 h9 h10   | h12 | ''                                | ''
            h7          | h8 h9 h10   | h11 | ''                                | THREE h8 h10
            g9          | h8 i8       | g8  | OPEN_TWO g8 g9                    | OPEN_TWO h8 i8
            """)
    void namesWhatAStoneMakesAndBlocks(String black, String white, String move, String made, String blocked) {
        Position position = Position.setUp(
                Rule.FREESTYLE, 15, Notation.parsePoints(black), Notation.parsePoints(white), Side.BLACK);
        Point point = Notation.parsePoint(move);

        assertThat(named(Formation.madeBy(position, point))).isEqualTo(made);
        assertThat(named(Formation.blockedBy(position, point))).isEqualTo(blocked);
    }

    private static String named(List<Formation> formations) {
        return formations.stream()
                .map(one -> one.kind() + " " + one.first() + " " + one.last())
                .collect(Collectors.joining(", "));
    }
}
