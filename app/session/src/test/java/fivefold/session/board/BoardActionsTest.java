package fivefold.session.board;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Point;
import fivefold.game.notation.Notation;
import fivefold.game.study.NodePath;
import fivefold.session.events.Notices;
import fivefold.session.records.Document;
import fivefold.session.records.Step;
import fivefold.session.records.TestRecords;
import fivefold.session.records.Tool;
import org.junit.jupiter.api.Test;

class BoardActionsTest {
    private final Notices notices = new Notices();
    private final Document document = TestRecords.of("h8 a1 i8 a2 j8 a3 k8 a4 l8");
    private final BoardActions actions = BoardDriver.on(document, notices, query -> {});

    @Test
    void aStoredMoveIsFollowedAndANewOneBranches() {
        click("h8");
        assertThat(document.isDirty()).isFalse();

        click("b2");
        assertThat(document.now().path()).isEqualTo(NodePath.of(0, 1));
    }

    @Test
    void theRightButtonDrawsAnArrowWhenDraggedAndStepsBackWhenClicked() {
        click("h8");
        actions.pressSecondary(Notation.parsePoint("c3"));
        actions.releaseSecondary(Notation.parsePoint("e5"));
        assertThat(document.now().node().notes().marks().points()).hasToString("[c3, e5]");

        actions.pressSecondary(Notation.parsePoint("c3"));
        actions.releaseSecondary(null);
        assertThat(TestRecords.moves(document)).isEqualTo("h8");

        actions.pressSecondary(Notation.parsePoint("c3"));
        actions.releaseSecondary(Notation.parsePoint("c3"));
        assertThat(TestRecords.moves(document)).isEmpty();
    }

    @Test
    void aClickOnAStoneDoesNothing() {
        click("h8 h8");

        assertThat(TestRecords.moves(document)).isEqualTo("h8");
        assertThat(notices.text()).isEmpty();
    }

    @Test
    void noNewMoveFollowsAFive() {
        document.go(Step.END);
        click("a5");

        assertThat(document.isDirty()).isFalse();
        assertThat(notices.text()).contains("over");
        assertThat(actions.stoneFor(Notation.parsePoint("a5"))).isNull();
    }

    @Test
    void inSetUpEachButtonPlacesItsColourAndTakesItOffAgain() {
        document.tools().use(Tool.SET_UP);
        click("c3 d4 e5 e5");
        actions.secondary(Notation.parsePoint("d4"));

        assertThat(Notation.stones(document.position())).isEqualTo("black=c3 white=d4 turn=black");
    }

    @Test
    void lettersFillTheFirstGap() {
        document.tools().use(Tool.LETTER);
        click("c3 d4 c3 e5");

        assertThat(document.now().node().notes().marks().labels()).hasToString("{d4=B, e5=A}");
    }

    @Test
    void anArrowIsDrawnByTwoClicksAndRemovedByTheSameDrag() {
        document.tools().use(Tool.ARROW);
        click("c3 e5");
        assertThat(document.now().node().notes().marks().arrows()).hasSize(1);

        actions.primary(Notation.parsePoint("c3"));
        actions.release(Notation.parsePoint("e5"));
        assertThat(document.now().node().notes().marks().arrows()).isEmpty();
    }

    @Test
    void typedTextIsPlayedOrExplained() {
        actions.typed("H8, a1");
        assertThat(TestRecords.moves(document)).isEqualTo("h8 a1");

        actions.typed("hello");
        assertThat(notices.text()).contains("\"hello\" is not a point");

        document.tools().use(Tool.CIRCLE);
        actions.typed("t20");
        assertThat(notices.text()).isEqualTo("t20 is off the board");
    }

    private void click(String points) {
        for (Point point : Notation.parsePoints(points)) {
            actions.primary(point);
            actions.release(point);
        }
    }
}
