package fivefold.session.find;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.session.events.Notices;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.Pointing;
import fivefold.session.records.TestRecords;
import fivefold.session.tasks.Schedulers;
import fivefold.study.edit.MoveEdit;
import fivefold.study.find.Search;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RecordSearchTest {
    private final OpenRecords openRecords = new OpenRecords(Position.empty(Rule.RENJU, 15));
    private final Notices notices = new Notices();
    private final RecordSearch finder =
            new RecordSearch(Schedulers.on(action -> {}), openRecords, new Pointing(), notices);
    private final Document document = TestRecords.of("h8 h9 j10", "h8 g8 f6");

    @BeforeEach
    void findAPositionThatIsStoredTwice() {
        openRecords.open(TestRecords.at(document, "h8 h9 j10"));
        finder.findPosition();
        while (requireNonNull(finder.search()).state() == Search.State.RUNNING) {
            Thread.onSpinWait();
        }
    }

    @Test
    void theHitsAreGoneThroughInARoundFromAnyTab() {
        openRecords.openBlank(document.position().withTurn(Side.BLACK));
        finder.turn(-1);
        assertThat(TestRecords.moves(openRecords.active())).isEqualTo("h8 g8 f6");
        finder.turn(1);
        assertThat(TestRecords.moves(openRecords.active())).isEqualTo("h8 h9 j10");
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
        openRecords.close(document);

        assertThat(finder.search()).isNull();
    }
}
