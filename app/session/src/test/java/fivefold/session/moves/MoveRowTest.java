package fivefold.session.moves;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.study.Chapter;
import fivefold.game.study.NodePath;
import fivefold.session.records.TestRecords;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class MoveRowTest {
    private final Chapter chapter = TestRecords.of("h8 h9 i9", "h8 i9 j10 g7", "h8 i9 i8", "h8 g7", "a1")
            .now()
            .chapter();

    @Test
    void theMainLineIsFlatAndVariationsFoldUnderTheMoveThatTheyReplace() {
        List<MoveRow> top = MoveRow.topLevel(chapter);

        assertThat(outline(top.subList(1, top.size()))).isEqualTo("h8[a1] h9[i9[j10[i8] g7] g7] i9");
    }

    @Test
    void everyRowKnowsItsFoldAndItsPosition() {
        Deque<MoveRow> rows = new ArrayDeque<>(MoveRow.topLevel(chapter));
        assertThat(rows).allMatch(row -> row.foldedUnder() == null);
        while (!rows.isEmpty()) {
            MoveRow row = rows.pop();
            assertThat(row.position()).isEqualTo(chapter.positionAt(row.path()));
            assertThat(row.folded())
                    .allMatch(inner ->
                            row.equals(MoveRow.at(chapter, inner.path()).foldedUnder()));
            rows.addAll(row.folded());
        }
    }

    @Test
    @Timeout(60)
    void aLibraryOfBillionsOfMovesCostsOnlyTheRowsShown() {
        Chapter library = chapter.withRoot(TestRecords.library(10, 12));

        assertThat(MoveRow.topLevel(library)).hasSize(13);
        assertThat(MoveRow.at(library, NodePath.of(3, 0, 7)).alternatives()).hasSize(9);
    }

    private static String outline(List<MoveRow> rows) {
        return rows.stream()
                .map(row -> row.node().move() + (row.hasFold() ? "[" + outline(row.folded()) + "]" : ""))
                .collect(Collectors.joining(" "));
    }
}
