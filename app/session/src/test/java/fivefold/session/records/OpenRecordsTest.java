package fivefold.session.records;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Position;
import fivefold.game.Rule;
import java.util.List;
import org.junit.jupiter.api.Test;

class OpenRecordsTest {
    private final OpenRecords openRecords = new OpenRecords(Position.empty(Rule.CARO, 19));

    @Test
    void aRecordReplacesAnUntouchedBoard() {
        Document game = TestRecords.of("h8");
        openRecords.open(game);

        assertThat(openRecords.documents()).containsExactly(game);
    }

    @Test
    void aBoardWithSomethingToRedoIsKept() {
        TestRecords.at(openRecords.active(), "h8").undo();
        openRecords.openBlank(Position.empty(Rule.RENJU, 15));

        assertThat(openRecords.documents()).extracting(Document::name).containsExactly("Untitled", "Untitled 2");
    }

    @Test
    void closingTheLastRecordLeavesAnEmptyBoardOfItsKind() {
        openRecords.open(TestRecords.of("h8"));
        openRecords.close(openRecords.active());

        assertThat(openRecords.active().isBlank()).isTrue();
        assertThat(openRecords.active().position()).isEqualTo(Position.empty(Rule.RENJU, 15));
    }

    @Test
    void closingTheActiveRecordTurnsToItsNeighbour() {
        List<Document> games = List.of(TestRecords.of("a1"), TestRecords.of("b2"), TestRecords.of("c3"));
        games.forEach(openRecords::open);
        openRecords.activate(games.get(1));
        openRecords.close(games.get(1));

        assertThat(openRecords.active()).isSameAs(games.get(2));
    }
}
