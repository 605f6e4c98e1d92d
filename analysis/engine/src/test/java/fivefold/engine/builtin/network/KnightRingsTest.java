package fivefold.engine.builtin.network;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.builtin.board.Cells;
import fivefold.game.notation.Notation;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KnightRingsTest {
    @Test
    void everyNumberIsThatOfItsExample() {
        assertThat(IntStream.range(0, KnightRings.RINGS))
                .allMatch(number -> KnightRings.number(KnightRings.example(number)) == number);
    }

    @Test
    void onlyRotationsAndMirrorImagesShareANumber() {
        assertThat(numberAtH8("i10", "j9")).isEqualTo(numberAtH8("g6", "f7")).isEqualTo(numberAtH8("j9", "i10"));
        assertThat(numberAtH8("i10", "j9"))
                .isNotEqualTo(numberAtH8("i10", "g10"))
                .isNotEqualTo(numberAtH8("i10", "i9"));
        assertThat(numberAtH8("h9", "j10")).isZero();
    }

    @Test
    void placesOffTheBoardCountAsFree() {
        assertThat(KnightRings.number(KnightRings.ofEmptyBoard(15)[Cells.at(0, 0)]))
                .isZero();
    }

    private static int numberAtH8(String black, String white) {
        int[] rings = KnightRings.ofEmptyBoard(15);
        KnightRings.put(rings, Cells.of(Notation.parsePoint(black)), 0);
        KnightRings.put(rings, Cells.of(Notation.parsePoint(white)), 1);
        return KnightRings.number(rings[Cells.at(7, 7)]);
    }
}
