package fivefold.workbench.desk;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.workbench.Studies;
import java.util.List;
import org.junit.jupiter.api.Test;

class DeskTest {
    private final Desk desk = new Desk(Position.empty(Rule.CARO, 19));

    @Test
    void aRecordReplacesAnUntouchedBoard() {
        Document game = Studies.of("h8");
        desk.open(game);

        assertThat(desk.documents()).containsExactly(game);
    }

    @Test
    void aBoardWithSomethingToRedoIsKept() {
        Studies.at(desk.active(), "h8").undo();
        desk.openBlank(Position.empty(Rule.RENJU, 15));

        assertThat(desk.documents()).extracting(Document::name).containsExactly("Untitled", "Untitled 2");
    }

    @Test
    void closingTheLastRecordLeavesAnEmptyBoardOfItsKind() {
        desk.open(Studies.of("h8"));
        desk.close(desk.active());

        assertThat(desk.active().isBlank()).isTrue();
        assertThat(desk.active().position()).isEqualTo(Position.empty(Rule.RENJU, 15));
    }

    @Test
    void closingTheActiveRecordTurnsToItsNeighbour() {
        List<Document> games = List.of(Studies.of("a1"), Studies.of("b2"), Studies.of("c3"));
        games.forEach(desk::open);
        desk.activate(games.get(1));
        desk.close(games.get(1));

        assertThat(desk.active()).isSameAs(games.get(2));
    }
}
