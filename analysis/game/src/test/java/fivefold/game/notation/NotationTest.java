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
    void anEmptyBoardCanBeWrittenAsStones() {
        Position empty = Position.empty(Rule.RENJU, 15);
        assertThat(start(Notation.stones(empty.withTurn(Side.WHITE)))).isEqualTo(empty.withTurn(Side.WHITE));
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
        return Notation.parseStones(text, Rule.RENJU, 15);
    }
}
