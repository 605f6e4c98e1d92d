package fivefold.game;

import static fivefold.game.notation.Notation.parseMoves;
import static fivefold.game.notation.Notation.parsePoint;
import static fivefold.game.notation.Notation.parsePoints;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PositionTest {
    private static final Position EMPTY = Position.empty(Rule.RENJU, 15);

    @Test
    void sidesAlternateAndAPassGivesTheTurnAway() {
        Position position = EMPTY.play(parseMoves("h8 i9 pass a1"));
        assertThat(position.stones(Side.BLACK)).isEqualTo(parsePoints("h8"));
        assertThat(position.stones(Side.WHITE)).isEqualTo(parsePoints("a1 i9"));
        assertThat(position.toMove()).isEqualTo(Side.BLACK);
        assertThat(position.freePoints()).hasSize(222);
        assertThat(position.play(parseMoves("pass pass"))).isEqualTo(position).hasSameHashCodeAs(position);
    }

    @Test
    void nothingThatIsAskedOfAPositionChangesIt() {
        List<Move> moves = parseMoves("g8 a1 i8 a3 h7 a5 h9 a7");
        Position position = EMPTY.play(moves);
        assertThat(position.forbiddenPoints()).contains(parsePoint("h8"));
        assertThat(position.play(parsePoint("h8"))).isNotEqualTo(position);
        assertThat(position.withStone(parsePoint("g8"), null).stoneCount()).isEqualTo(7);
        assertThat(position).isEqualTo(EMPTY.play(moves));
    }

    @Test
    void aSetUpKeepsItsTurnWhateverTheStones() {
        Position position = Position.setUp(Rule.RENJU, 15, parsePoints("h8"), parsePoints("i9"), Side.WHITE);
        assertThat(position.play(parsePoint("a1")).stoneAt(parsePoint("a1"))).isEqualTo(Side.WHITE);
    }

    @Test
    void aPointThatIsTakenOrOffTheBoardIsRefused() {
        assertThatThrownBy(() -> EMPTY.play(parseMoves("h8 i9 h8"))).hasMessage("move 3: h8 is already taken");
        assertThatThrownBy(() -> EMPTY.play(parsePoint("p1"))).hasMessage("p1 is off the 15×15 board");
        assertThatThrownBy(() -> EMPTY.withStone(parsePoint("a16"), Side.BLACK))
                .hasMessage("a16 is off the 15×15 board");
        assertThatThrownBy(() -> Position.setUp(Rule.CARO, 9, parsePoints("a1"), parsePoints("a1"), Side.BLACK))
                .hasMessage("a1 is already taken");
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 4, 23, 1000})
    void aSizeOutOfRangeIsRefused(int size) {
        assertThatThrownBy(() -> Position.empty(Rule.RENJU, size))
                .isInstanceOf(GameException.class)
                .hasMessage("a board is 5 to 22 points wide, not " + size);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            IDENTITY,                b1
            ROTATE_90,               a14
            ROTATE_180,              n15
            ROTATE_270,              o2
            MIRROR_LEFT_RIGHT,       n1
            MIRROR_TOP_BOTTOM,       b15
            MIRROR_RISING_DIAGONAL,  a2
            MIRROR_FALLING_DIAGONAL, o14
            """)
    void eachSymmetryTakesB1WhereItsNameSaysAndItsInverseBack(Symmetry symmetry, String image) {
        assertThat(symmetry.apply(parsePoint("b1"), 15)).hasToString(image);
        assertThat(symmetry.inverse().apply(parsePoint(image), 15)).hasToString("b1");
    }

    @ParameterizedTest
    @EnumSource
    void turningAFinishedGameEqualsPlayingItTurned(Symmetry symmetry) {
        List<Point> moves = parsePoints("b2 a1 c3 a3 d4 a5 e5 a7 f6");
        assertThat(EMPTY.play(moves).transformed(symmetry)).isEqualTo(EMPTY.play(symmetry.apply(moves, 15)));
    }
}
