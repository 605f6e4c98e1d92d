package fivefold.game.opening;

import static fivefold.game.notation.Notation.parseMoves;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.Symmetry;
import fivefold.game.words.Words;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OpeningTest {
    private static final Position EMPTY = Position.empty(Rule.RENJU, 15);
    private static final Point CENTRE = Point.of(7, 7);

    @ParameterizedTest
    @CsvSource(textBlock = """
            Kansei,    h8h9h10
            Keigetsu,  h8h9i10
            Sosei,     h8h9j10
            Kagetsu,   h8h9i9
            Zangetsu,  h8h9j9
            Ugetsu,    h8h9i8
            Kinsei,    h8h9j8
            Shogetsu,  h8h9h7
            Kyugetsu,  h8h9i7
            Shingetsu, h8h9j7
            Zuisei,    h8h9h6
            Sangetsu,  h8h9i6
            Yusei,     h8h9j6
            Chosei,    h8i9j10
            Kyogetsu,  h8i9j9
            Kosei,     h8i9j8
            Suigetsu,  h8i9j7
            Ryusei,    h8i9j6
            Ungetsu,   h8i9i8
            Hogetsu,   h8i9i7
            Rangetsu,  h8i9i6
            Gingetsu,  h8i9h7
            Myojo,     h8i9h6
            Shagetsu,  h8i9g7
            Meigetsu,  h8i9g6
            Suisei,    h8i9f6
            """)
    void eachOpeningIsNamedInEveryOrientation(String name, String moves) {
        for (Symmetry symmetry : Symmetry.values()) {
            List<Move> line = parseMoves(moves + " a1").stream()
                    .map(move -> symmetry.apply(move, 15))
                    .toList();
            assertThat(Words.of(Opening.of(EMPTY, line))).isEqualTo(name);
        }
    }

    @Test
    void everyRegularStartHasAName() {
        for (Point second : around(EMPTY.play(CENTRE), 1)) {
            assertThat(around(EMPTY.play(CENTRE).play(second), 2))
                    .hasSize(23)
                    .allMatch(third -> Opening.of(EMPTY, List.of(CENTRE, second, third)) != null);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"h8 h9", "h8 h9 h11", "h8 h10 h9", "g8 h9 i9", "h8 pass h9"})
    void anIrregularStartHasNone(String moves) {
        assertThat(Opening.of(EMPTY, parseMoves(moves))).isNull();
    }

    @Test
    void onlyAnEmpty15By15BoardWithBlackToMoveHasOpenings() {
        assertThat(List.of(
                        Position.empty(Rule.RENJU, 19),
                        EMPTY.withTurn(Side.WHITE),
                        EMPTY.withStone(Point.of(0, 0), Side.BLACK)))
                .allMatch(start -> Opening.of(start, parseMoves("h8 h9 i9")) == null);
    }

    private static List<Point> around(Position position, int reach) {
        return position.freePoints().stream()
                .filter(point -> Math.abs(point.column() - 7) <= reach && Math.abs(point.row() - 7) <= reach)
                .toList();
    }
}
