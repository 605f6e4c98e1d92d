package fivefold.game;

import static fivefold.game.notation.Notation.parseMoves;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PositionKeyTest {
    @Property(tries = 300, seed = "1")
    void theKeyIgnoresOrientationAndMoveOrder(
            @ForAll @IntRange(min = 5, max = 22) int size, @ForAll Symmetry symmetry, @ForAll long seed) {
        Position empty = Position.empty(Rule.RENJU, size);
        List<Point> points = new ArrayList<>(empty.freePoints());
        Collections.shuffle(points, new Random(seed));
        List<Point> moves = points.subList(0, 6);
        Position position = empty.play(moves);
        Collections.rotate(moves, 2);
        Position other = empty.play(symmetry.apply(moves, size));

        assertThat(other.key()).isEqualTo(position.key());
        assertThat(canonical(other)).isEqualTo(canonical(position));
    }

    @Test
    void theKeyCoversRuleSizeColoursAndTurn() {
        assertThat(List.of(
                        key(Rule.RENJU, 15, "a1 b1"),
                        key(Rule.CARO, 15, "a1 b1"),
                        key(Rule.RENJU, 16, "a1 b1"),
                        key(Rule.RENJU, 15, "b1 a1"),
                        key(Rule.RENJU, 15, "a1 b1 pass")))
                .doesNotHaveDuplicates();
    }

    @Test
    void positionsOfTwoStonesShareAKeyOnlyIfTheyAreTheSame() {
        Position empty = Position.empty(Rule.RENJU, 8);
        Map<PositionKey, Position> seen = new HashMap<>();
        for (Point black : empty.freePoints()) {
            for (Point white : empty.play(black).freePoints()) {
                Position position = canonical(empty.play(List.of(black, white)));
                assertThat(seen.computeIfAbsent(position.key(), key -> position))
                        .isEqualTo(position);
            }
        }
        // Burnside's lemma: each of the two diagonal mirrors fixes 8 · 7 of the 64 · 63 pairs.
        assertThat(seen).hasSize((64 * 63 + 2 * 8 * 7) / 8);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            FREESTYLE, 15, h8,          6771336964893566232
            RENJU,     15, h8 i9 j10,   -8971016308144752821
            STANDARD,  5,  a1 b1,       -8554707159162599666
            CARO,      22, v22 a2 k11,  -7431571332369189709
            """)
    void keysMayBeStoredSoTheyNeverChange(Rule rule, int size, String moves, long value) {
        assertThat(key(rule, size, moves).value()).isEqualTo(value);
    }

    private static PositionKey key(Rule rule, int size, String moves) {
        return Position.empty(rule, size).play(parseMoves(moves)).key();
    }

    private static Position canonical(Position position) {
        return position.transformed(position.canonicalSymmetry());
    }
}
