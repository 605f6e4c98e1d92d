package fivefold.study.edit;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Notes;
import fivefold.game.study.Study;
import fivefold.study.library.TreeWalk;
import java.util.List;
import java.util.function.UnaryOperator;

/** A study and a place in it. */
public record Snapshot(Study study, Cursor cursor) {
    public Chapter chapter() {
        return study.chapter(cursor.chapter());
    }

    public NodePath path() {
        return cursor.path();
    }

    public Node node() {
        return chapter().root().at(path());
    }

    /** The moves from the chapter's start to here. */
    public List<Move> moves() {
        return chapter().root().movesAlong(path());
    }

    public Position position() {
        return chapter().positionAt(path());
    }

    public Snapshot at(NodePath other) {
        return new Snapshot(study, cursor.withPath(other));
    }

    /** The same moves in a changed study, as far as that has them. */
    Snapshot retracedIn(Study changed) {
        Node root = changed.chapter(cursor.chapter()).root();
        return new Snapshot(changed, cursor.withPath(TreeWalk.retrace(chapter().root(), path(), root)));
    }

    Snapshot withChapter(Chapter changed) {
        return new Snapshot(study.withChapter(cursor.chapter(), changed), cursor);
    }

    /** Replaces the node at the cursor, copying only the nodes above it. */
    public Snapshot withNode(Node changed) {
        return withChapter(chapter().withRoot(Trees.replace(chapter().root(), path(), changed)));
    }

    Snapshot withNotes(UnaryOperator<Notes> change) {
        return withNode(node().withNotes(change.apply(node().notes())));
    }
}
