package fivefold.study.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Symmetry;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Notes;
import fivefold.game.study.Study;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A line far deeper than any call stack, which is a variation at every move. */
class DeepLineTest {
    private static final int DEPTH = 200_000;
    private static final Point A1 = Point.of(0, 0);
    private static final Point B2 = Point.of(1, 1);
    private static final Cursor END =
            new Cursor(0, NodePath.of(IntStream.generate(() -> 1).limit(DEPTH).toArray()));
    private static final Study STUDY = deepStudy();

    @Test
    void itIsComparedAndWalkedToItsEnd() {
        assertThat(deepStudy()).isEqualTo(STUDY).hasSameHashCodeAs(STUDY);
        assertThat(new NoteEdit.SetComment(END, "End").applyTo(STUDY).study()).isNotEqualTo(STUDY);
        assertThat(STUDY.chapter(0).root().preorder()).hasSize(2 * DEPTH + 1);
    }

    @Test
    void itIsEditedAtBothEndsAndUndone() {
        History history = new History(new Snapshot(STUDY, END));
        history.apply(new MoveEdit.MakeMainLine(END));
        history.apply(new MoveEdit.Reorder(history.now().cursor(), -1));
        history.apply(new MoveEdit.Change(history.now().cursor(), B2));
        history.apply(new ChapterEdit.Transform(Cursor.START, Symmetry.ROTATE_180));
        history.apply(new MoveEdit.Insert(Cursor.START, A1));
        Snapshot end = history.now().at(history.now().chapter().mainLineEnd());
        assertThat(end.moves()).hasSize(DEPTH + 1).startsWith(A1).endsWith(Point.of(13, 13));
        assertThat(end.position().stoneCount()).isEqualTo(2);

        while (history.nextUndo() != null) {
            history.undo();
        }
        assertThat(history.now().study()).isSameAs(STUDY);
    }

    @Test
    void anInterruptStopsAnEditThatWalksTheTree() {
        Edit edit = new ChapterEdit.Transform(Cursor.START, Symmetry.ROTATE_90);
        assertThat(edit.walksTree()).isTrue();
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> edit.applyTo(STUDY)).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }

    private static Study deepStudy() {
        Node aside = Node.of(A1, Notes.NONE, List.of());
        Node node = Node.EMPTY_ROOT;
        for (int i = 0; i < DEPTH; i++) {
            node = Node.of(Move.PASS, Notes.NONE, List.of(aside, node));
        }
        return Study.of(Chapter.of(Position.empty(Rule.RENJU, 15)).withRoot(node));
    }
}
