package fivefold.session.moves;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.study.Chapter;
import fivefold.game.study.NodePath;
import fivefold.session.records.TestRecords;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class MoveRowsTest {
    private final Chapter game = TestRecords.of("h8 h9 i9", "h8 i9 j10 g7", "h8 i9 i8", "h8 g7")
            .now()
            .chapter();

    @Test
    void foldsOpenOnTheWayToTheCursorAndStayOpen() {
        MoveRows sheet = new MoveRows(game, NodePath.ROOT, game.mainLineEnd());
        assertThat(outline(sheet)).isEqualTo("h8 h9+2 i9");

        NodePath deep = NodePath.of(0, 1, 1);
        assertThat(sheet.follow(game, deep, deep)).isTrue();
        assertThat(sheet.follow(game, deep, deep)).isFalse();
        assertThat(sheet.entries().get(sheet.current()).row().path()).isEqualTo(deep);

        sheet.follow(game, NodePath.ROOT, deep);
        assertThat(outline(sheet)).isEqualTo("h8 h9+2 >i9 >>j10+1 >>>i8 >>g7 >g7 i9");
    }

    @Test
    void aFoldMayBeShutOverTheCursor() {
        MoveRows sheet = new MoveRows(game, NodePath.of(0, 2), NodePath.of(0, 2));
        sheet.toggle(sheet.entries().get(2));

        assertThat(outline(sheet)).isEqualTo("h8 h9+2 i9");
        assertThat(sheet.current()).isNegative();
    }

    @Test
    @Timeout(60)
    void ofALibraryTheLineBeingReadIsShownFlatWithTheChoicesForTheNextMove() {
        Chapter library = game.withRoot(TestRecords.library(4, 15));
        NodePath line = library.root().endOfLine(NodePath.of(3, 1, 2));

        MoveRows sheet = new MoveRows(library, line.prefix(2), line);
        assertThat(outline(sheet)).startsWith("d1+3 b2+3 c3+3 >a3 >b3 >d3 a4+3 a5+3");
        assertThat(sheet.current()).isEqualTo(2);

        sheet.follow(library, line.prefix(3), line);
        assertThat(outline(sheet)).startsWith("d1+3 b2+3 c3+3 a4+3 >b4 >c4 >d4 a5+3");
        assertThat(sheet.entries()).hasSize(1 + 15 + 3);
    }

    private static String outline(MoveRows sheet) {
        return sheet.entries().stream()
                .skip(1)
                .map(entry -> ">".repeat(entry.indent())
                        + entry.row().node().move()
                        + (entry.others() > 0 ? "+" + entry.others() : ""))
                .collect(Collectors.joining(" "));
    }
}
