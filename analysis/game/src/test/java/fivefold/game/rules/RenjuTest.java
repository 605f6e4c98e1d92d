package fivefold.game.rules;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Foul;
import fivefold.game.Outcome;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.Symmetry;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RenjuTest {
    private static final String CROSS = ".X.\nX*X\n.X.";

    @Test
    void twoOpenThreesAreForbidden() {
        assertFoul(Foul.DOUBLE_THREE, """
                . X .
                X * X
                . X .
                """);
    }

    @Test
    void brokenThreesCountToo() {
        assertFoul(Foul.DOUBLE_THREE, """
                X . . .
                . . . .
                X . . .
                * . X X
                """);
    }

    @Test
    void aFourWithAThreeIsAllowed() {
        assertAllowed("""
                X . . .
                X . . .
                * X X X
                """);
    }

    @Test
    void aFourDoesNotExcuseTwoThrees() {
        assertFoul(Foul.DOUBLE_THREE, """
                X . X .
                X X . .
                * X X X
                """);
    }

    @Test
    void aThreeWithNoRoomForAStraightFourIsFalse() {
        assertAllowed("""
                . . . X . . .
                O . X * X . O
                . . . X . . .
                """);
    }

    @Test
    void theEdgeTakesRoomAwayToo() {
        assertAllowed("""
                | . . X . . .
                | . X * X . O
                | . . X . . .
                """);
    }

    @Test
    void aThreeThatLeadsOnlyToAnOverlineIsFalse() {
        assertAllowed("""
                . . . . X . . .
                X . . X * X . O
                . . . . X . . .
                """);
    }

    @Test
    void aThreeIsFalseIfItsStraightFourIsADoubleFour() {
        assertAllowed("""
                . . . . . X
                . . . X . X
                . . . X . X
                O . X * X .
                """);
    }

    @Test
    void aThreeIsFalseIfItsStraightFourAlsoMakesFive() {
        assertAllowed("""
                . . . . . X
                . . . . . X
                . . . X . X
                . . . X . X
                O . X * X .
                """);
    }

    @Test
    void aThreeIsFalseIfItsStraightFourIsADoubleThree() {
        assertAllowed("""
                . . . X . . . X
                . . . X . . X .
                O . X * X . . .
                . . . . . X . .
                . . . . . X . .
                """);
    }

    @Test
    void itIsRealAgainIfThatDoubleThreeIsItselfFalse() {
        assertFoul(Foul.DOUBLE_THREE, """
                . . . X . O . X
                . . . X . . X .
                O . X * X . . .
                . . . . . X . .
                . . . . . X . .
                . . X X X . . .
                """);
    }

    @Test
    void twoFoursAreForbiddenEvenIfBothAreClosed() {
        assertFoul(Foul.DOUBLE_FOUR, """
                O . . . .
                X . . . .
                X . . . .
                X . . . .
                * X X X O
                """);
    }

    @Test
    void aFourThatLeadsOnlyToAnOverlineIsNoFour() {
        assertAllowed("""
                X . . . . .
                X . . . . .
                X . . . . .
                * X X . X X
                """);
    }

    @Test
    void aFiveBeatsADoubleFourAndAnOverline() {
        assertAllowed("""
                . . X . . X
                . . X . X .
                . . X X . .
                X X * X X X
                . . X . . .
                """);
    }

    @ParameterizedTest
    @CsvSource({
        "X.X*X.X,DOUBLE_FOUR",
        "XX.*X.XX,DOUBLE_FOUR",
        "XXX.*.XXX,DOUBLE_FOUR",
        "XX*XXX,OVERLINE",
        "XXXX*XXXX,OVERLINE",
        ".XX*X.,",
        "XX.X*X.X,"
    })
    void oneLineCanHoldAFoulByItself(String line, Foul foul) {
        assertFoul(foul, line);
    }

    @Test
    void playingAForbiddenPointLoses() {
        Diagram cross = Diagram.of(Rule.RENJU, CROSS);
        assertThat(cross.position().play(cross.point()).outcome())
                .isEqualTo(new Outcome(Result.WHITE, List.of(cross.point()), Foul.DOUBLE_THREE));
    }

    @Test
    void whiteMayMakeAnyShape() {
        Diagram cross = Diagram.of(Rule.RENJU, CROSS.replace('X', 'O'));
        assertThat(cross.position().withTurn(Side.WHITE).play(cross.point()).outcome())
                .isNull();
    }

    @ParameterizedTest
    @EnumSource(names = "RENJU", mode = EnumSource.Mode.EXCLUDE)
    void noOtherRuleForbidsAnything(Rule rule) {
        Diagram cross = Diagram.of(rule, CROSS);
        assertThat(cross.position().forbiddenPoints()).isEmpty();
        assertThat(cross.position().foulAt(cross.point())).isNull();
        assertThat(cross.position().play(cross.point()).outcome()).isNull();
    }

    private static void assertAllowed(String drawing) {
        assertFoul(null, drawing);
    }

    private static void assertFoul(Foul expected, String drawing) {
        Diagram diagram = Diagram.of(Rule.RENJU, drawing);
        for (Symmetry symmetry : Symmetry.values()) {
            Position position = diagram.position().transformed(symmetry);
            Point point = symmetry.apply(diagram.point(), position.size());
            assertThat(position.foulAt(point)).as("%s", symmetry).isEqualTo(expected);
            assertThat(position.forbiddenPoints().contains(point)).isEqualTo(expected != null);
        }
    }
}
