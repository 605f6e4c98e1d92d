package fivefold.game.rules;

import static fivefold.game.notation.Notation.parseMoves;
import static fivefold.game.notation.Notation.parsePoint;
import static fivefold.game.notation.Notation.parsePoints;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Outcome;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class OutcomeTest {
    /** Fills a 5×5 board but for e5, with no five. */
    private static final String ALMOST_FULL = "a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3 e3 a4 c4 b4 d4 e4 a5 c5 b5 d5";

    @ParameterizedTest
    @CsvSource(textBlock = """
            # row,    mover, freestyle, standard, renju, caro
            XX*XX,    BLACK, BLACK,     BLACK,    BLACK, BLACK
            XXX*.X,   BLACK,      ,          ,         ,
            OXXXX*,   BLACK, BLACK,     BLACK,    BLACK, BLACK
            OXXXX*O,  BLACK, BLACK,     BLACK,    BLACK,
            OXXXX*.O, BLACK, BLACK,     BLACK,    BLACK, BLACK
            |XXXX*O,  BLACK, BLACK,     BLACK,    BLACK, BLACK
            XXX*XX,   BLACK, BLACK,          ,    WHITE,
            OOO*OO,   WHITE, WHITE,          ,    WHITE,
            XOO*OOX,  WHITE, WHITE,     WHITE,    WHITE,
            """)
    void eachRuleJudgesARowInItsOwnWay(
            String row, Side mover, Result freestyle, Result standard, Result renju, Result caro) {
        assertThat(Rule.values())
                .extracting(rule -> {
                    Diagram diagram = Diagram.of(rule, row);
                    Outcome outcome = diagram.position()
                            .withTurn(mover)
                            .play(diagram.point())
                            .outcome();
                    return outcome == null ? null : outcome.result();
                })
                .containsExactly(freestyle, standard, renju, caro);
    }

    @Test
    void aFiveWinsAlthoughTheOpponentHasAFour() {
        assertThat(after(Rule.FREESTYLE, "h8 h9 i8 i9 l8 j9 k8 k9 j8").outcome())
                .isEqualTo(new Outcome(Result.BLACK, parsePoints("h8 i8 j8 k8 l8"), null));
    }

    @Test
    void theFirstDecidingMoveStands() {
        assertThat(after(Rule.FREESTYLE, "h8 h9 i8 i9 j8 j9 k8 k9 l8 l9 pass")
                        .outcome()
                        .result())
                .isEqualTo(Result.BLACK);
        assertThat(after(Rule.RENJU, "g8 a1 i8 a3 h7 a5 h9 a7 h8 a9 j8 a11 k8")
                        .outcome()
                        .result())
                .isEqualTo(Result.WHITE);
        assertThat(after(Rule.CARO, "h8 g8 i8 a1 j8 a3 k8 a5 l8 m8").outcome().result())
                .isEqualTo(Result.BLACK);
    }

    @Test
    void aRowDoesNotRunRoundTheEdge() {
        assertThat(after(Rule.FREESTYLE, "a13 pass a14 pass a15 pass b1 pass b2")
                        .outcome())
                .isNull();
    }

    @ParameterizedTest
    @EnumSource
    void aFullBoardIsADraw(Rule rule) {
        Position position = Position.empty(rule, 5).play(parseMoves(ALMOST_FULL));
        assertThat(position.outcome()).isNull();
        Position full = position.play(parsePoint("e5"));
        assertThat(full.outcome()).isEqualTo(new Outcome(Result.DRAW, List.of(), null));
        assertThat(full.withTurn(Side.BLACK).outcome()).isEqualTo(full.outcome());
    }

    @Test
    void aFiveOnTheLastPointIsNoDraw() {
        Position position = Position.empty(Rule.STANDARD, 5)
                .play(parseMoves(ALMOST_FULL))
                .withStone(parsePoint("c5"), Side.BLACK)
                .withStone(parsePoint("d5"), Side.BLACK);
        assertThat(position.play(parsePoint("e5")).outcome().result()).isEqualTo(Result.BLACK);
    }

    @Test
    void aSetUpShowsAFiveButNoFoul() {
        assertThat(Diagram.of(Rule.RENJU, "OOOOO").position().outcome().result())
                .isEqualTo(Result.WHITE);
        assertThat(Diagram.of(Rule.RENJU, "XXXXXX").position().outcome()).isNull();
        assertThat(Diagram.of(Rule.RENJU, "XXXXXX")
                        .position()
                        .withRule(Rule.FREESTYLE)
                        .outcome()
                        .points())
                .hasSize(6);
    }

    @Test
    void ofTwoFivesInASetUpTheLastMoversWins() {
        Position both = Diagram.of(Rule.FREESTYLE, "XXXXX\nOOOOO").position();
        assertThat(both.withTurn(Side.WHITE).outcome().result()).isEqualTo(Result.BLACK);
        assertThat(both.withTurn(Side.BLACK).outcome().result()).isEqualTo(Result.WHITE);
    }

    private static Position after(Rule rule, String moves) {
        return Position.empty(rule, 15).play(parseMoves(moves));
    }
}
