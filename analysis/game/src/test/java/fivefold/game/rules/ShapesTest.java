package fivefold.game.rules;

import static fivefold.game.notation.Notation.parseMoves;
import static fivefold.game.notation.Notation.parsePoint;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShapesTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            # row,     freestyle,   standard,    renju,       caro
            *,         NONE,        NONE,        NONE,        NONE
            X*,        TWO,         TWO,         TWO,         TWO
            X...*,     TWO,         TWO,         TWO,         TWO
            X....*,    NONE,        NONE,        NONE,        NONE
            OXX*.O,    NONE,        NONE,        NONE,        NONE
            OXX*,      THREE,       THREE,       THREE,       THREE
            |XX*,      THREE,       THREE,       THREE,       THREE
            X.X.*,     THREE,       THREE,       THREE,       THREE
            O.XX*.O,   THREE,       THREE,       THREE,       NONE
            XX*,       OPEN_THREE,  OPEN_THREE,  OPEN_THREE,  OPEN_THREE
            XX.*,      OPEN_THREE,  OPEN_THREE,  OPEN_THREE,  OPEN_THREE
            O.XX*,     OPEN_THREE,  OPEN_THREE,  OPEN_THREE,  THREE
            X..X*X..X, OPEN_THREE,  THREE,       THREE,       THREE
            OXXX*,     FOUR,        FOUR,        FOUR,        FOUR
            XX.X*,     FOUR,        FOUR,        FOUR,        FOUR
            X.XXX*,    OPEN_FOUR,   FOUR,        FOUR,        FOUR
            O.XXX*,    OPEN_FOUR,   OPEN_FOUR,   OPEN_FOUR,   FOUR
            XXX*,      OPEN_FOUR,   OPEN_FOUR,   OPEN_FOUR,   OPEN_FOUR
            X.X*X.X,   DOUBLE_FOUR, DOUBLE_FOUR, DOUBLE_FOUR, DOUBLE_FOUR
            XXXX*,     FIVE,        FIVE,        FIVE,        FIVE
            OXXXX*O,   FIVE,        FIVE,        FIVE,        NONE
            XXXX*X,    FIVE,        OVERLINE,    OVERLINE,    OVERLINE
            """)
    void blacksShapeDependsOnTheRule(String row, Shape freestyle, Shape standard, Shape renju, Shape caro) {
        assertThat(Rule.values())
                .extracting(rule -> across(Diagram.of(rule, row), Side.BLACK))
                .containsExactly(freestyle, standard, renju, caro);
    }

    @Test
    void inRenjuWhiteIsNotHeldBackByOverlines() {
        assertThat(across(Diagram.of(Rule.RENJU, "OOOO*O"), Side.WHITE)).isEqualTo(Shape.FIVE);
        assertThat(across(Diagram.of(Rule.RENJU, "O.OOO*"), Side.WHITE)).isEqualTo(Shape.OPEN_FOUR);
    }

    @Test
    void aThreeIsFalseIfBlackMayNotMakeItAStraightFour() {
        String drawing = """
                . . . . . X
                . . . . . X
                . . . . . X
                O . X * X .
                """;
        assertThat(across(Diagram.of(Rule.RENJU, drawing), Side.BLACK)).isEqualTo(Shape.FALSE_THREE);
        assertThat(across(Diagram.of(Rule.STANDARD, drawing), Side.BLACK)).isEqualTo(Shape.OPEN_THREE);
    }

    @Test
    void eachDirectionIsReadByItself() {
        Position position =
                Position.empty(Rule.FREESTYLE, 15).play(parseMoves("i8 pass h9 pass h10 pass i9 pass j10 pass k11"));
        assertThat(Direction.values())
                .extracting(direction -> Shapes.madeBy(position, Side.BLACK, parsePoint("h8"), direction))
                .containsExactly(Shape.TWO, Shape.OPEN_THREE, Shape.OPEN_FOUR, Shape.NONE);
    }

    private static Shape across(Diagram diagram, Side side) {
        return Shapes.madeBy(diagram.position(), side, diagram.point(), Direction.HORIZONTAL);
    }
}
