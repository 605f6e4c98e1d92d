package fivefold.workbench.find;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.edit.MoveEdit;
import fivefold.game.find.Search;
import fivefold.workbench.Studies;
import fivefold.workbench.desk.Desk;
import fivefold.workbench.desk.Document;
import fivefold.workbench.desk.Notices;
import fivefold.workbench.desk.Pointing;
import fivefold.workbench.tasks.Schedulers;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FinderTest {
    private final Desk desk = new Desk(Position.empty(Rule.RENJU, 15));
    private final Notices notices = new Notices();
    private final Finder finder = new Finder(Schedulers.on(action -> {}), desk, new Pointing(), notices);
    private final Document document = Studies.of("h8 h9 j10", "h8 g8 f6");

    @BeforeEach
    void findAPositionThatIsStoredTwice() {
        desk.open(Studies.at(document, "h8 h9 j10"));
        finder.findPosition();
        while (requireNonNull(finder.search()).state() == Search.State.RUNNING) {
            Thread.onSpinWait();
        }
    }

    @Test
    void theHitsAreGoneThroughInARoundFromAnyTab() {
        desk.openBlank(document.position().withTurn(Side.BLACK));
        finder.turn(-1);
        assertThat(Studies.moves(desk.active())).isEqualTo("h8 g8 f6");
        finder.turn(1);
        assertThat(Studies.moves(desk.active())).isEqualTo("h8 h9 j10");
        assertThat(finder.summary()).isEqualTo("2 matches in test");
    }

    @Test
    void aHitThatWasDeletedSaysSo() {
        document.apply(new MoveEdit.Delete(document.cursor()));
        finder.turn(1);

        assertThat(notices.text()).contains("no longer");
        assertThat(finder.isFresh()).isFalse();
    }

    @Test
    void closingTheRecordLetsGoOfItsHits() {
        desk.close(document);

        assertThat(finder.search()).isNull();
    }
}
