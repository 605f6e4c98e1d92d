package fivefold.session.board;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.overlay.Spot;
import fivefold.scene.BoardScene;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ViewportTest {
    @Test
    void theBoardLeavesAColumnInAWideTabAndABandInATallOne() {
        assertThat(BoardRoom.in(950, 720, 240, 180)).isEqualTo(new BoardRoom(710, 720, true));
        assertThat(BoardRoom.in(1400, 700, 240, 180)).isEqualTo(new BoardRoom(728, 700, true));
        assertThat(BoardRoom.in(520, 720, 240, 180)).isEqualTo(new BoardRoom(520, 500, false));
    }

    @ParameterizedTest
    @CsvSource({"5, 300, 900", "15, 760, 590", "22, 2400, 1300", "19, 211, 207"})
    void theBoardFitsAndAClickNearAPointLandsOnIt(int size, int width, int height) {
        Viewport view = Viewport.fit(size, width, height);

        assertThat(view.x(BoardScene.bottomLeft())).isNotNegative();
        assertThat(view.y(BoardScene.bottomLeft())).isLessThan(height);
        assertThat(view.x(BoardScene.topRight(size))).isLessThan(width);
        assertThat(view.y(BoardScene.topRight(size))).isNotNegative();
        for (Point point : Position.empty(Rule.FREESTYLE, size).freePoints()) {
            Spot near = Spot.of(point).plus(0.35, -0.35);
            assertThat(view.pointAt((int) view.x(near), (int) view.y(near))).isEqualTo(point);
        }
        Spot outside = new Spot(-0.7, 0);
        assertThat(view.pointAt((int) view.x(outside), (int) view.y(outside))).isNull();
    }
}
