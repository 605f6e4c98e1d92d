package fivefold.game.study;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Point;
import fivefold.game.Symmetry;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MarksTest {
    private static final Point A1 = Point.of(0, 0);
    private static final Point B1 = Point.of(1, 0);
    private static final Marks.Arrow ARROW = new Marks.Arrow(A1, B1);
    private static final Marks MARKS =
            Marks.NONE.toggle(A1, Marks.Symbol.CIRCLE).withLabel(B1, "A").toggle(ARROW);

    @Test
    void theSameMarkAgainTakesItOff() {
        assertThat(MARKS.toggle(A1, Marks.Symbol.CIRCLE).withLabel(B1, "").toggle(ARROW))
                .isEqualTo(Marks.NONE);
    }

    @Test
    void anotherSymbolReplacesTheFirst() {
        assertThat(MARKS.toggle(A1, Marks.Symbol.CROSS).symbols()).isEqualTo(Map.of(A1, Marks.Symbol.CROSS));
    }

    @Test
    void everyKindOfMarkTurnsWithTheBoard() {
        Point e1 = Point.of(4, 0);
        Point d1 = Point.of(3, 0);
        Marks mirrored = MARKS.transformed(Symmetry.MIRROR_LEFT_RIGHT, 5);
        assertThat(mirrored)
                .isEqualTo(
                        new Marks(Map.of(e1, Marks.Symbol.CIRCLE), Map.of(d1, "A"), List.of(new Marks.Arrow(e1, d1))));
        assertThat(mirrored.points()).containsExactly(e1, d1, e1, d1);
    }
}
