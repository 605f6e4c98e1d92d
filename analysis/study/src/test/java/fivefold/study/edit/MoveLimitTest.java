package fivefold.study.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Symmetry;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Limits;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Signpost;
import fivefold.game.study.Study;
import java.util.List;
import org.junit.jupiter.api.Test;

class MoveLimitTest {
    private static final Point H8 = Notation.parsePoint("h8");

    @Test
    void aTreeTooLargeForItsNodesToCountIsStillCounted() {
        assertThat(List.of(8_388_606, 8_388_607, 8_388_608, Limits.MOVES))
                .allSatisfy(moves -> assertThat(ofSize(moves).moveCount()).isEqualTo((long) moves));
    }

    @Test
    void everyEditThatAddsMovesMayReachTheLimitButNotPassIt() {
        Study one = Sketch.study("h8");
        Cursor leaf = new Cursor(0, NodePath.of(0));
        List<Edit> edits = List.of(
                new MoveEdit.Play(Cursor.START, List.of(H8)),
                new MoveEdit.Insert(leaf, H8),
                new ChapterEdit.AddChapter(Cursor.START, one.chapter(0)),
                new LibraryEdit.AddSignpost(Cursor.START, H8, Signpost.NONE.withText("a")),
                new LibraryEdit.Merge(Cursor.START, one),
                new LibraryEdit.PasteBranch(Cursor.START, Branch.at(new Snapshot(one, leaf), Symmetry.IDENTITY)));

        assertThat(edits).allSatisfy(edit -> {
            assertThat(edit.applyTo(ofSize(Limits.MOVES - 1)).study().moveCount())
                    .isEqualTo(Limits.MOVES);
            assertThatThrownBy(() -> edit.applyTo(ofSize(Limits.MOVES)))
                    .hasMessageContaining("at most 20,000,000 moves");
        });
    }

    /** Passes in shared subtrees, which take no memory. The first is a leaf. */
    private static Study ofSize(int moves) {
        Node root = Node.EMPTY_ROOT.withChildren(List.of(passes(1), passes(moves - 1)));
        return Study.of(Chapter.of(Position.empty(Rule.RENJU, 15)).withRoot(root));
    }

    private static Node passes(int count) {
        if (count == 1) {
            return Node.EMPTY_ROOT;
        }
        Node half = passes(count % 2 == 0 ? count - 1 : count / 2);
        return Node.EMPTY_ROOT.withChildren(count % 2 == 0 ? List.of(half) : List.of(half, half));
    }
}
