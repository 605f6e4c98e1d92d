package fivefold.game.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotationTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "h8i9passj10",
                "H8 I9 Pass J10",
                "h8, i9; pass,j10.",
                "1. h8 2. i9 3. pass 4. j10",
                "1.h8 i9 2.pass j10",
                "1) h8\r\n2) i9\r\n\r\n3) pass\t4 j10\n",
                "h08-i09 → pass – j10",
                "\uFEFFＨ８，Ｉ９、pass\u3000Ｊ１０。",
                "h8\u00A0i9\u200Bpass j10"
            })
    void movesAreReadAsPeopleTypeThem(String text) {
        assertThat(Notation.parseMoves(text))
                .containsExactly(Point.of(7, 7), Point.of(8, 8), Move.PASS, Point.of(9, 9));
    }

    @Test
    void everyMoveIsReadAsItIsWritten() {
        List<Move> moves =
                new ArrayList<>(Position.empty(Rule.CARO, Position.MAX_SIZE).freePoints());
        moves.add(100, Move.PASS);
        assertThat(Notation.parseMoves(Notation.compact(moves))).isEqualTo(moves);
        assertThat(Notation.parseMoves(Notation.spaced(moves))).isEqualTo(moves);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "black=h8i9 white=g7 turn=white",
                "black=i9,h8 white=g7",
                " Turn = White, WHITE = G7; Black = H8 I9",
                "black＝h8i9white＝g7"
            })
    void stonesAreReadInAnyOrderAndWrittenInOne(String text) {
        assertThat(Notation.stones(start(text))).isEqualTo("black=h8i9 white=g7 turn=white");
    }

    @Test
    void anEmptyBoardCanBeWrittenEitherWay() {
        Position empty = Position.empty(Rule.RENJU, 15);
        assertThat(start(" ")).isEqualTo(empty);
        assertThat(start(Notation.stones(empty.withTurn(Side.WHITE)))).isEqualTo(empty.withTurn(Side.WHITE));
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

    @Test
    void movesFromTheMiddleOfAGameKeepTheirNumbers() {
        assertThatThrownBy(() -> Notation.parseMoves("h8 ?", 1200)).hasMessageStartingWith("move 1201: ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "h8 i9"})
    void oneMoveMeansExactlyOne(String text) {
        assertThatThrownBy(() -> Notation.parseMove(text)).hasMessageContaining("is not one move");
    }

    @Property(tries = 300, seed = "1")
    void anyTextGivesMovesOrAShortMessage(
            @ForAll @StringLength(max = 12) @Chars({'a', 'p', 's', 'z', '0', '1', '9', ' ', '.', '\n', '五'})
                    String text) {
        try {
            List<Move> moves = Notation.parseMoves(text);
            assertThat(Notation.parseMoves(Notation.compact(moves))).isEqualTo(moves);
        } catch (GameException fault) {
            assertThat(fault.getMessage()).startsWith("move ").hasLineCount(1);
        }
    }

    private static Position start(String text) {
        return Notation.parsePosition(text, Rule.RENJU, 15).start();
    }
}
