package fivefold.session.records;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Study;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.MoveEdit;
import java.util.List;
import java.util.stream.IntStream;

/** Small studies for tests, written as lines that share their beginnings. */
public final class TestRecords {
    private TestRecords() {}

    /** A Renju record of these lines, the first being the main one, with the cursor at the start and nothing to save. */
    public static Document of(String... lines) {
        Study study = Study.of(Chapter.of(Position.empty(Rule.RENJU, 15)));
        for (String line : lines) {
            study = new MoveEdit.Play(Cursor.START, Notation.parseMoves(line))
                    .applyTo(study)
                    .study();
        }
        return Document.untitled("test", study);
    }

    /** Moves the cursor to the end of a stored line. */
    public static Document at(Document document, String line) {
        document.apply(new MoveEdit.Play(Cursor.START, Notation.parseMoves(line)));
        return document;
    }

    public static String moves(Document document) {
        return Notation.spaced(document.now().moves());
    }

    /** A full tree of bare moves, {@code width} wide at every fork, whose equal subtrees are shared. */
    public static Node library(int width, int depth) {
        List<Node> level = List.of();
        for (int row = depth - 1; row >= 0; row--) {
            List<Node> below = level;
            int rowHere = row;
            level = IntStream.range(0, width)
                    .mapToObj(column -> Node.of(Point.of(column, rowHere), Notes.NONE, below))
                    .toList();
        }
        return Node.EMPTY_ROOT.withChildren(level);
    }
}
