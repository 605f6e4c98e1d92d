package fivefold.engine.preparation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.engine.builtin.BuiltInEngine;
import fivefold.game.GameException;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.study.Chapter;
import fivefold.game.study.Study;
import fivefold.study.lessons.Repertoire;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class Swap2FinderTest {
    private static final Position BOARD = Position.empty(Rule.FREESTYLE, 15);

    @Test
    void theOpeningsAreEvenDistinctRankedAndCanBeDrilled() {
        Swap2Plan plan = plan("a1-g7", 3);
        List<Swap2Opening> found = Swap2Finder.find(new BuiltInEngine(), plan, (share, sofar) -> {}, () -> false);
        assertThat(found).hasSize(3).allSatisfy(opening -> {
            assertThat(opening.stones()).isSubsetOf(plan.area().points());
            assertThat(opening.blackWinRate()).isBetween(0.44, 0.56);
        });
        assertThat(found.stream().map(opening -> BOARD.play(opening.stones()).key()))
                .doesNotHaveDuplicates();
        assertThat(found.stream().map(opening -> Math.max(paths(opening, Side.BLACK), paths(opening, Side.WHITE))))
                .isSorted();

        Study study = Swap2Finder.studyOf(found);
        Chapter first = study.chapter(0);
        assertThat(first.start()).isEqualTo(BOARD.play(found.get(0).stones()));
        assertThat(first.mainLine()).isEqualTo(found.get(0).line());
        assertThat(first.root().children().stream().filter(move -> move.notes().glyph() == null))
                .hasSizeLessThanOrEqualTo(found.get(0).widths(Side.WHITE).get(0));
        for (Side side : Side.values()) {
            assertThat(Repertoire.of(study, side, null).cards()).hasSizeGreaterThanOrEqualTo(3 * 3);
        }
    }

    @Test
    void everyPlacementIsTriedOnceUnderSymmetry() {
        List<Double> shares = new ArrayList<>();
        Swap2Finder.find(new BuiltInEngine(), plan("g7-i9", 1000), (share, sofar) -> shares.add(share), () -> false);
        // Three moves of noughts and crosses give as many.
        assertThat(shares).hasSize(38).isSorted();
    }

    @Test
    void aStopKeepsWhatIsFinished() {
        AtomicBoolean stop = new AtomicBoolean();
        assertThat(Swap2Finder.find(
                        new BuiltInEngine(),
                        plan("a1-g7", 50),
                        (share, sofar) -> stop.set(!sofar.isEmpty()),
                        stop::get))
                .singleElement()
                .satisfies(opening -> assertThat(opening.line()).hasSize(6));
    }

    @Test
    void anAreaIsAnyTwoOppositeCorners() {
        for (String text : List.of("b2-g7", "G7:B2", " b7 g2 ", "b2 – g7", "b2..g7", "b2,g7")) {
            assertThat(Swap2Plan.nameOf(Swap2Plan.area(text, 15))).isEqualTo("b2-g7");
        }
        for (String text : List.of("", "a1", "a1-a2", "a1-p16", "a1-b2-c3", "corner")) {
            assertThatThrownBy(() -> Swap2Plan.area(text, 15)).isInstanceOf(GameException.class);
        }
    }

    private static int paths(Swap2Opening opening, Side side) {
        return opening.widths(side).stream().reduce(1, Math::multiplyExact);
    }

    private static Swap2Plan plan(String area, int count) {
        return new Swap2Plan(BOARD, Swap2Plan.area(area, 15), count, 300, 1, 1);
    }
}
